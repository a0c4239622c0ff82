export function hasEnded({ status }: S.Match): boolean;
export class Follower {
    /** @param {RestClient} client @param {Fairness} fairness @param {S.Room} room
     * @param {(news: Partial<Update>) => void} tell */
    constructor(client: RestClient, fairness: Fairness, room: S.Room, tell: (news: Partial<Update>) => void);
    /** @type {S.Match | null} */
    match: S.Match | null;
    room: S.Room;
    /** It may be told the same thing twice, or late.
     * @param {Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>} news */
    hear({ room, match, events, reaction }: Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>): Promise<void>;
    /** Ask over REST how the room and its match stand. */
    refresh(): Promise<void>;
    #private;
}
/**
 * How the table stands, and what has happened since the last update.
 */
export type Update = {
    status: Status;
    room: S.Room;
    match: S.Match | null;
    /**
     * All of them of `match`.
     */
    events: S.Event[];
    reactions: S.ServerFrameReaction[];
    proofs: Proof[];
};
import type * as S from "./schema.js";
import type { RestClient } from "./rest.js";
import type { Fairness } from "./fairness.js";
import type { Status } from "./link.js";
import type { Proof } from "./proof.js";
