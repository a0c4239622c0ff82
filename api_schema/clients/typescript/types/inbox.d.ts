/** @import { Status } from "./link.js" */
/** @import { RestClient } from "./rest.js" */
/** @import * as S from "./schema.js" */
/** @typedef {Omit<S.InboxFrame, "type" | "now" | "reply_to">} Contents */
/** @typedef {{status: Status, contents: Contents | null}} InboxUpdate */
/** A link to the player's own socket. A failure in `hear` has it told again, on a new connection.
 * @param {RestClient} client
 * @param {(contents: Contents) => unknown} hear @param {(status: Status) => void} notice */
export function linkToInbox(client: RestClient, hear: (contents: Contents) => unknown, notice: (status: Status) => void): Link;
/** The player's ticket, invitations and friends, and the rooms that wait for them, live.
 * `client.inbox` makes one. */
export class Inbox {
    /** @param {RestClient} client */
    constructor(client: RestClient);
    /** The newest. Null until the socket has first answered. @type {Contents | null} */
    contents: Contents | null;
    get status(): Status;
    /** Null unless the server closed the inbox. */
    get whyClosed(): import("./link.js").Ending | null;
    /** The listener is told how the inbox stands, and then of each change.
     * Returns a function that unsubscribes.
     * @param {(update: InboxUpdate) => unknown} listener */
    subscribe(listener: (update: InboxUpdate) => unknown): () => undefined;
    /** By the server's clock, and never below 0. @param {string} time */
    secondsUntil(time: string): number | null;
    pause(): void;
    resume(): void;
    close(): void;
    #private;
}
export type Contents = Omit<S.InboxFrame, "type" | "now" | "reply_to">;
export type InboxUpdate = {
    status: Status;
    contents: Contents | null;
};
import type { RestClient } from "./rest.js";
import type { Status } from "./link.js";
import { Link } from "./link.js";
import type * as S from "./schema.js";
