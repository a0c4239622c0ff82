/** One player's way to one server. Each of the API's calls is a method. `table`, `watch`,
 * `quickMatch` and `arena` wait out any outage, unless their `signal` aborts. */
export class Client extends RestClient {
    /** Follow a room in which the player sits. With `pollEvery`, moves go over REST, and the table
     * is fetched every so many seconds while it has no socket.
     * @param {string} roomId @param {Opening} [options] */
    table(roomId: string, { pollEvery, signal }?: Opening): Promise<Table>;
    /** Follow a room as a watcher. A private one needs its `invite`.
     * @param {string} roomId @param {Opening & {invite?: string}} [options] */
    watch(roomId: string, { invite, pollEvery, signal }?: Opening & {
        invite?: string;
    }): Promise<Table>;
    /** Follow the player's ticket, and the rooms in which it is their turn. */
    inbox(): Inbox;
    /** Take a ticket and follow it. With `pollEvery`, it is fetched every so many seconds while
     * there is no socket.
     * @param {S.TicketInput} wish @param {Opening} [options] */
    quickMatch(wish: S.TicketInput, options?: Opening): Promise<QuickMatch>;
    /** Follow a ticket that the player already has, as after a restart. It never takes a new one.
     * @param {S.Ticket} ticket @param {{pollEvery?: number}} [options] */
    followTicket(ticket: S.Ticket, { pollEvery }?: {
        pollEvery?: number;
    }): QuickMatch;
    /** Join a tournament and play through it, calling `play` with the table of each match. Gives the
     * tournament once it is over, or the player is out of it.
     * @param {string} tournamentId @param {(table: Table) => unknown} play
     * @param {import("./arena.js").ArenaOptions} [options] @returns {Promise<S.Tournament>} */
    arena(tournamentId: string, play: (table: Table) => unknown, options?: import("./arena.js").ArenaOptions): Promise<S.Tournament>;
}
export type Opening = {
    pollEvery?: number;
    signal?: AbortSignal;
};
import { RestClient } from "./rest.js";
import { Table } from "./table.js";
import { Inbox } from "./inbox.js";
import type * as S from "./schema.js";
import { QuickMatch } from "./quick-match.js";
