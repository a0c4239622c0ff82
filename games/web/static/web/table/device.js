// One device that is passed round: whose cards it shows.

import { NOTHING_LEGAL } from "./stages.js";

export class Device {
  /** The seat whose cards are uncovered. @type {number | null} */
  holder = null;
  #table;

  /** @param {import("../durak-client/index.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** The view of the first seat waited for. It is never drawn unless that seat is the holder.
   * @param {Match} match */
  async asMoverSees(match) {
    const { waiting } = match.hand;
    return waiting.length ? this.#seenBy(waiting[0], match) : match;
  }

  /** Cards stay uncovered until another seat has something to decide.
   * @param {Match} match @param {boolean} isForced @returns {Promise<Match>} */
  async asHolderSees(match, isForced) {
    if (match.hand.turn !== this.holder && !isForced) this.holder = null;
    if (this.holder !== null) return this.#seenBy(this.holder, match);
    const legal = { ...NOTHING_LEGAL, deal: match.status === "between_hands" };
    return { ...match, you: null, cards: [], legal };
  }

  /** @param {number} seat @param {Match} match */
  #seenBy(seat, match) {
    return match.you === seat ? match : this.#table.seenBy(seat);
  }
}
