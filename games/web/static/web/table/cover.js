// On one device, what lies where the hand would, with no card in the page behind it. Its button
// keeps clear of the last tap, so that a second tap there, however late, shows nobody's cards.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fanOfBacks } from "../ui/cards.js";
import { primary } from "../ui/controls.js";

/** @typedef {{x: number, y: number}} Point */

/** Areas of the table's grid, the usual one first. */
const SPOTS = ["status", "middle", "hand", "seats"];
const CLEARANCE_PX = 32;

/** Where the last press began and ended, which differ for a drag. @type {Point[]} */
let lastPress = [];
/** For each button, the press before it appeared. @type {WeakMap<Element, Point[]>} */
const pressBefore = new WeakMap();

addEventListener("pointerdown", ({ x, y }) => (lastPress = [{ x, y }]), true);
addEventListener("pointerup", ({ x, y }) => (lastPress = [...lastPress, { x, y }]), true);

/** @param {import("./game.js").Game} game @param {Match} match @param {number} seat */
export function cover(game, { seats }, seat) {
  const backs = fanOfBacks(Math.min(seats[seat].count, 9));
  const uncover = primary(t("action.uncover"), () => game.uncover(seat), { key: seat });
  return h(
    "div.cover",
    null,
    !game.forced && !game.sending && uncover,
    h("div.fan", { "data-place": `seat-${seat}` }, backs, h("span.count", null, seats[seat].count)),
  );
}

/** After each drawing, since only the page knows where things have come to lie. */
export function placeUncoverButton() {
  const button = document.querySelector(".cover .button");
  if (!(button instanceof HTMLElement)) return;
  const press = pressBefore.get(button) ?? lastPress;
  pressBefore.set(button, press);
  for (const spot of SPOTS) {
    button.style.setProperty("--spot", spot);
    const box = button.getBoundingClientRect();
    if (press.every((point) => isClear(box, point))) return;
  }
}

/** @param {DOMRect} box @param {Point} point */
const isClear = ({ left, right, top, bottom }, { x, y }) =>
  Math.max(left - x, x - right, top - y, y - bottom) > CLEARANCE_PX;
