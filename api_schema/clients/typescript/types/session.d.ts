export class Session {
    /** @param {Store} store @param {Deals} deals */
    constructor(store: Store, deals: Deals);
    /** Those that are open. @type {Set<{signOut(): void}>} */
    links: Set<{
        signOut(): void;
    }>;
    holder(): Promise<Holder>;
    /** Whether somebody else has signed in since, through any client of this store.
     * @param {Holder} earlier */
    isReplaced(earlier: Holder): Promise<boolean>;
    /** @param {string} token @param {string} id @param {boolean} isLoneGuest */
    begin(token: string, id: string, isLoneGuest: boolean): Promise<void>;
    /** Note what has been learnt of a token's player, unless it is no longer the one stored.
     * @param {Holder} holder */
    revise({ token, id, isLoneGuest }: Holder): Promise<void>;
    end(): Promise<void>;
    #private;
}
export type Holder = {
    token: string | null;
    /**
     * Null if the token was put in the store by other means.
     */
    id: string | null;
    /**
     * A guest with no other way in, who could not sign in again.
     */
    isLoneGuest: boolean;
};
import type { Store } from "./stores.js";
import type { Deals } from "./deals.js";
