// Turning what is heard of a room, over any number of sockets and calls, into one unbroken story.

import { eventsBetween, matchesAfter } from "./history.js";
import { Queue } from "./queue.js";
import { isSame } from "./same.js";

/** @import { Fairness } from "./fairness.js" */
/** @import { Status } from "./link.js" */
/** @import { Proof } from "./proof.js" */
/** @import { RestClient } from "./rest.js" */
/** @import * as S from "./schema.js" */

/**
 * @typedef {object} Update How the table stands, and what has happened since the last update.
 * @property {Status} status
 * @property {S.Room} room
 * @property {S.Match | null} match
 * @property {S.Event[]} events All of them of `match`.
 * @property {S.ServerFrameReaction[]} reactions
 * @property {Proof[]} proofs
 */

/** @param {S.Match} match */
export const hasEnded = ({ status }) => ["finished", "abandoned"].includes(status);

export class Follower {
  /** @type {S.Match | null} */
  match = null;
  #client;
  #fairness;
  #tell;
  #queue = new Queue();
  /** The room's match at the start, whose past is not told. */
  #begunBefore;
  /** @type {Set<string>} */
  #leftBehind = new Set();

  /** @param {RestClient} client @param {Fairness} fairness @param {S.Room} room
   * @param {(news: Partial<Update>) => void} tell */
  constructor(client, fairness, room, tell) {
    this.room = room;
    this.#client = client;
    this.#fairness = fairness;
    this.#tell = tell;
    this.#begunBefore = room.match_id;
  }

  /** It may be told the same thing twice, or late.
   * @param {Partial<Pick<S.ServerFrame, "room" | "match" | "events" | "reaction">>} news */
  hear({ room, match, events = [], reaction }) {
    return this.#queue.run(async () => {
      // First, since new settings may explain a missed match's commitment.
      if (room && room.version >= this.room.version) await this.#fairness.seeRoom(room);
      if (match && this.#isNext(match, events)) await this.#catchUpTo(match.id);
      if (room) this.#seeRoom(room);
      if (match) await this.#seeMatch(match, events);
      if (reaction) this.#tell({ reactions: [reaction] });
    });
  }

  /** Ask over REST how the room and its match stand. */
  async refresh() {
    const room = await this.#client.getRoom(this.room.id);
    const match = room.match_id ? await this.#client.getMatch(room.match_id) : null;
    await this.hear({ room, match });
  }

  /** Whether a view is of another match, with something perhaps missed on the way to it.
   * @param {S.Match} view @param {S.Event[]} events */
  #isNext({ id }, events) {
    if (id === (this.match?.id ?? this.#begunBefore) || this.#leftBehind.has(id)) return false;
    const cameInOrder = events[0]?.seq === 1 && (!this.match || hasEnded(this.match));
    return !cameInOrder;
  }

  /** Tell the rest of the current match, and the whole of any that came and went unseen.
   * @param {string} matchId */
  async #catchUpTo(matchId) {
    const current = this.match?.id ?? this.#begunBefore;
    const later = await matchesAfter(this.#client, this.room.id, current);
    const missed = later.slice(0, Math.max(0, later.indexOf(matchId)));
    for (const id of this.match ? [this.match.id, ...missed] : missed)
      await this.#seeMatch(await this.#client.getMatch(id), []);
  }

  /** @param {S.Room} room */
  #seeRoom(room) {
    if (room.version < this.room.version || isSame(room, this.room)) return;
    this.room = room;
    this.#tell({});
  }

  /** @param {S.Match} view @param {S.Event[]} heard the last of the events that lead to it */
  async #seeMatch(view, heard) {
    const told = this.#toldOf(view);
    if (view.seq < told || isSame(view, this.match)) return;
    const fresh = heard.filter(({ seq }) => seq > told);
    const missed = await eventsBetween(this.#client, view.id, told, view.seq - fresh.length);
    const events = [...missed, ...fresh];
    const previous = this.match?.id ?? this.#begunBefore;
    const follows = heard[0]?.seq === 1 ? previous : undefined;
    const proofs = await this.#fairness.seeMatch(view, events, follows);
    if (previous && previous !== view.id) this.#leftBehind.add(previous);
    this.match = view;
    this.#tell({ events, proofs });
  }

  /** The `seq` up to which the app needs no events of that match. @param {S.Match} view */
  #toldOf({ id, seq }) {
    if (this.#leftBehind.has(id)) return Infinity;
    if (id === this.match?.id) return this.match.seq;
    return id === this.#begunBefore ? seq : 0;
  }
}
