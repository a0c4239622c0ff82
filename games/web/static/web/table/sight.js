// Others can move while a finger is on its way. A press is read against the view that the player
// was looking at and sent with that view's `seq`, so it makes the move that was meant, or none.

import { isSameBout } from "./bout.js";
import { hasMoves } from "./choice.js";

/** Nobody answers a change on the screen sooner than this. */
const REACTION_MS = 300;
const MOST_KEPT = 50;

/** Null for a click that comes from a key or a screen reader. @type {number | null} */
let pressedAt = null;
addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
for (const type of ["click", "keydown"]) addEventListener(type, () => (pressedAt = null));

export class Sight {
  /** @type {{view: Match, since: number}[]} */
  #shown = [];

  /** @param {Match} view now on the screen */
  note(view) {
    const earlier = this.#shown.filter((each) => each.view.id === view.id).slice(-MOST_KEPT);
    this.#shown = [...earlier, { view, since: performance.now() }];
  }

  /** What came before the player's own move cannot be what they are looking at. */
  forgetEarlier() {
    this.#shown = this.#shown.slice(-1);
  }

  /** The view that prompted this press. */
  get view() {
    const moment = (pressedAt ?? performance.now()) - REACTION_MS;
    return (this.#shown.findLast(({ since }) => since <= moment) ?? this.#shown[0]).view;
  }

  /** The view in which this press has a meaning. There is none if a control of a new bout has
   * taken the place of the one that was aimed at.
   * @param {(legal: Legal) => unknown} offers whether what was pressed is on offer */
  offering(offers) {
    const [seen, now] = [this.view, this.#shown[this.#shown.length - 1].view];
    if (offers(seen.legal)) return seen;
    const wasAimedElsewhere = hasMoves(seen.legal) && !isSameBout(seen, now);
    return offers(now.legal) && !wasAimedElsewhere ? now : null;
  }
}
