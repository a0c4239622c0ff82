import { Inbox } from "./inbox.js";
import { QuickMatch } from "./quick-match.js";
import { RestClient } from "./rest.js";
import { Table } from "./table.js";

/** @import * as S from "./schema.js" */

/** One player's way to one server. Each of the API's calls is a method. */
export class Client extends RestClient {
  /** Follow a room in which the player sits. With `pollEvery`, moves go over REST, and the table
   * is fetched every so many seconds while it has no socket.
   * @param {string} roomId @param {{pollEvery?: number}} [options] */
  async table(roomId, { pollEvery } = {}) {
    return new Table(this, await this.getRoom(roomId), pollEvery);
  }

  /** Follow a room as a watcher. A private one needs its `invite`.
   * @param {string} roomId @param {{invite?: string, pollEvery?: number}} [options] */
  async watch(roomId, { invite, pollEvery } = {}) {
    const { room } = await this.watchRoom(roomId, { invite });
    return new Table(this, room, pollEvery, { invite });
  }

  /** Follow the player's ticket, and the rooms in which it is their turn. */
  inbox() {
    return new Inbox(this);
  }

  /** Take a ticket and follow it. With `pollEvery`, it is fetched every so many seconds while
   * there is no socket.
   * @param {S.TicketInput} wish @param {{pollEvery?: number}} [options] */
  async quickMatch(wish, options) {
    return this.followTicket(await this.takeTicket(wish), options);
  }

  /** Follow a ticket that the player already has, as after a restart. It never takes a new one.
   * @param {S.Ticket} ticket @param {{pollEvery?: number}} [options] */
  followTicket(ticket, { pollEvery } = {}) {
    return new QuickMatch(this, ticket, pollEvery);
  }
}
