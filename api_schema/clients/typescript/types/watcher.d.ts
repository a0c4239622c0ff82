/** @import { Update } from "./follower.js" */
/** @import { RestClient } from "./rest.js" */
/** @import * as S from "./schema.js" */
export class Watcher {
    /** @param {RestClient} client @param {string | undefined} invite @param {S.Room} room
     * @param {(news: Partial<Update>) => void} tell */
    constructor(client: RestClient, invite: string | undefined, room: S.Room, tell: (news: Partial<Update>) => void);
    /** @type {S.Match | null} */
    match: S.Match | null;
    room: S.Room;
    /** It may be told the same thing twice, or late.
     * @param {Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>} news */
    hear({ room, match, events, reaction }: Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>): Promise<void>;
    refresh(): Promise<void>;
    #private;
}
import type * as S from "./schema.js";
import type { RestClient } from "./rest.js";
import type { Update } from "./follower.js";
