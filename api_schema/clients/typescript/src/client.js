import { Calls } from "./calls.js";
import { Inbox } from "./inbox.js";
import { QuickMatch } from "./quick-match.js";
import { RestClient } from "./rest.js";
import { Table } from "./table.js";

/** @import * as S from "./schema.js" */

/** @typedef {{pollEvery?: number, signal?: AbortSignal}} Opening */

/** The client's calls, made to wait out any outage.
 * @param {RestClient} client @param {AbortSignal} [signal] */
function patiently(client, signal) {
  const [calls, patience] = [new Calls(), { patient: true, signal }];
  calls.send = (operation, parts) => client.send(operation, { ...parts, ...patience });
  return calls;
}

/** One player's way to one server. Each of the API's calls is a method. `table`, `watch`,
 * `quickMatch` and `arena` wait out any outage, unless their `signal` aborts. */
export class Client extends RestClient {
  /** Follow a room in which the player sits. With `pollEvery`, moves go over REST, and the table
   * is fetched every so many seconds while it has no socket.
   * @param {string} roomId @param {Opening} [options] */
  async table(roomId, { pollEvery, signal } = {}) {
    return new Table(this, await patiently(this, signal).getRoom(roomId), pollEvery);
  }

  /** Follow a room as a watcher. A private one needs its `invite`.
   * @param {string} roomId @param {Opening & {invite?: string}} [options] */
  async watch(roomId, { invite, pollEvery, signal } = {}) {
    const { room } = await patiently(this, signal).watchRoom(roomId, { invite });
    return new Table(this, room, pollEvery, { invite });
  }

  /** Follow the player's ticket, and the rooms in which it is their turn. */
  inbox() {
    return new Inbox(this);
  }

  /** Take a ticket and follow it. With `pollEvery`, it is fetched every so many seconds while
   * there is no socket.
   * @param {S.TicketInput} wish @param {Opening} [options] */
  async quickMatch(wish, options) {
    return this.followTicket(await patiently(this, options?.signal).takeTicket(wish), options);
  }

  /** Follow a ticket that the player already has, as after a restart. It never takes a new one.
   * @param {S.Ticket} ticket @param {{pollEvery?: number}} [options] */
  followTicket(ticket, { pollEvery } = {}) {
    return new QuickMatch(this, ticket, pollEvery);
  }

  /** Join a tournament and play through it, calling `play` with the table of each match. Gives the
   * tournament once it is over, or the player is out of it.
   * @param {string} tournamentId @param {(table: Table) => unknown} play
   * @param {import("./arena.js").ArenaOptions} [options] @returns {Promise<S.Tournament>} */
  async arena(tournamentId, play, options = {}) {
    const { Arena } = await import("./arena.js"); // a page with no bundler need not load it
    return new Arena(this, patiently(this, options.signal), tournamentId, play, options).run();
  }
}
