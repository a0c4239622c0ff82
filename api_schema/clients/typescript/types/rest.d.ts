export class RestClient extends Calls {
    /** @param {string} url @param {Options} [options] */
    constructor(url: string, options?: Options);
    platform: Platform;
    deals: Deals;
    session: Session;
    token(): Promise<string | null>;
    /** The player whose token is stored or, if there is none, a new guest. One who was signed out
     * gets the problem `unauthenticated`, unless they were a guest with no other way in.
     * @param {S.NameInput} [guest] @returns {Promise<S.Player>} */
    ensurePlayer(guest?: S.NameInput): Promise<S.Player>;
    /** Sign in with a session that came by other means, as from the operator's backend.
     * @param {S.Session} session */
    useSession({ token, player }: S.Session): Promise<void>;
    /** Every item of a list, a page at a time: `pages((cursor) => client.listMatches({ cursor }))`.
     * @template Item
     * @param {(cursor?: string) => Promise<{results: Item[], next_cursor: string | null}>} fetchPage
     * @returns {AsyncGenerator<Item, void>} */
    pages<Item>(fetchPage: (cursor?: string) => Promise<{
        results: Item[];
        next_cursor: string | null;
    }>): AsyncGenerator<Item, void>;
    #private;
}
import { Calls } from "./calls.js";
import { Platform } from "./platform.js";
import { Deals } from "./deals.js";
import { Session } from "./session.js";
import type * as S from "./schema.js";
import type { Options } from "./platform.js";
