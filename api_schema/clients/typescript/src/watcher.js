// A watcher's `Follower`. The API gives watchers no history, so it has only what it hears.

import { isSame } from "./same.js";

/** @import { Update } from "./follower.js" */
/** @import { RestClient } from "./rest.js" */
/** @import * as S from "./schema.js" */

export class Watcher {
  /** @type {S.Match | null} */
  match = null;
  #client;
  #invite;
  #tell;
  /** @type {Set<string>} */
  #leftBehind = new Set();

  /** @param {RestClient} client @param {string | undefined} invite @param {S.Room} room
   * @param {(news: Partial<Update>) => void} tell */
  constructor(client, invite, room, tell) {
    this.room = room;
    this.#client = client;
    this.#invite = invite;
    this.#tell = tell;
  }

  /** It may be told the same thing twice, or late.
   * @param {Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>} news */
  async hear({ room, match, events = [], reaction }) {
    if (room && room.version >= this.room.version && !isSame(room, this.room)) {
      this.room = room;
      this.#tell({});
    }
    if (match) this.#seeMatch(match, events);
    if (reaction) this.#tell({ reactions: [reaction] });
  }

  async refresh() {
    await this.hear(await this.#client.watchRoom(this.room.id, { invite: this.#invite }));
  }

  /** @param {S.Match} view @param {S.Event[]} events */
  #seeMatch(view, events) {
    const told = view.id === this.match?.id ? this.match.seq : 0;
    if (this.#leftBehind.has(view.id) || view.seq < told || isSame(view, this.match)) return;
    if (this.match && this.match.id !== view.id) this.#leftBehind.add(this.match.id);
    this.match = view;
    this.#tell({ events: events.filter(({ seq }) => seq > told) });
  }
}
