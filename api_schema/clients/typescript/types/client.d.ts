/** @import * as S from "./schema.js" */
/** One player's way to one server. Each of the API's calls is a method. */
export class Client extends RestClient {
    /** Follow a room in which the player sits. With `pollEvery`, moves go over REST, and the table
     * is fetched every so many seconds while it has no socket.
     * @param {string} roomId @param {{pollEvery?: number}} [options] */
    table(roomId: string, { pollEvery }?: {
        pollEvery?: number;
    }): Promise<Table>;
    /** Follow a room as a watcher. A private one needs its `invite`.
     * @param {string} roomId @param {{invite?: string, pollEvery?: number}} [options] */
    watch(roomId: string, { invite, pollEvery }?: {
        invite?: string;
        pollEvery?: number;
    }): Promise<Table>;
    /** Follow the player's ticket, and the rooms in which it is their turn. */
    inbox(): Inbox;
    /** Take a ticket and follow it. With `pollEvery`, it is fetched every so many seconds while
     * there is no socket.
     * @param {S.TicketInput} wish @param {{pollEvery?: number}} [options] */
    quickMatch(wish: S.TicketInput, options?: {
        pollEvery?: number;
    }): Promise<QuickMatch>;
    /** Follow a ticket that the player already has, as after a restart. It never takes a new one.
     * @param {S.Ticket} ticket @param {{pollEvery?: number}} [options] */
    followTicket(ticket: S.Ticket, { pollEvery }?: {
        pollEvery?: number;
    }): QuickMatch;
}
import { RestClient } from "./rest.js";
import { Table } from "./table.js";
import { Inbox } from "./inbox.js";
import type * as S from "./schema.js";
import { QuickMatch } from "./quick-match.js";
