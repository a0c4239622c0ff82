// The table of a puzzle or a lesson, put together from the real one's parts.

import { h } from "../lib/dom.js";
import { addTexts, t } from "../lib/i18n.js";
import { actions, moveButtons } from "../table/actions.js";
import { board, roleChip, roleOf } from "../table/board.js";
import { hasMoves } from "../table/choice.js";
import { ownHand, sorted } from "../table/hand.js";
import { spokenLog } from "../table/log.js";
import { aim, recoverFocus } from "../table/screen.js";
import { opponents } from "../table/seats.js";
import { faceUp } from "../ui/cards.js";
import { iconLink } from "../ui/controls.js";
import { show } from "../ui/page.js";
import { tableLeft } from "../ui/side-trip.js";
import { THEM, YOU } from "./views.js";

await addTexts("learn");

/** @typedef {import("../lib/dom.js").Child} Child */
/**
 * @typedef {object} Parts
 * @property {string} title
 * @property {string} note under the title
 * @property {Child} back
 * @property {Child} tools the rest of the top bar
 * @property {Child} words what to do, or what has happened
 * @property {Child} [result] in the board's place
 * @property {Child} [buttons] in place of those that make moves
 * @property {[step: string, selector: string]} focus where a keyboard goes on from when the step changes
 */

export const IN_HAND = '.hand [tabindex="0"]';
export const MAIN_BUTTON = '.actions [data-look="primary"]';

/** @type {string | null} */
let shownStep = null;

export const wayBack = () => iconLink("back", t(tableLeft() ? "back_to_table" : "home"), tableLeft() ?? "/");

/** @param {import("./practice.js").Practice} game @param {Match} match @param {Parts} parts */
export function showPractice(game, match, { title, note, back, tools, words, result, buttons, focus }) {
  const state = {
    "data-seq": match.seq,
    "data-your-turn": hasMoves(match.legal),
    "data-pointing": Boolean(game.hint),
    "aria-busy": game.sending,
  };
  const focused = document.activeElement;
  show(
    title,
    h(
      "main.felt.play.practice",
      state,
      h("header.bar", null, back, h("h1", null, title, " ", h("small", null, note)), tools),
      h("div.across", null, opponents(game, match, YOU), game.isFaceUp && openCards(match)),
      h("div.middle", null, result || board(match, aim(game, match))),
      h(
        "div.status",
        null,
        !buttons && roleChip(roleOf(match, YOU, game.log)),
        h("p.prompt", { role: "status", tabindex: -1 }, words),
      ),
      ownHand(game, match),
      actions(game, match, buttons || moveButtons(game, match)),
      spokenLog(game),
    ),
  );
  const [step, selector] = focus;
  const next = shownStep !== null && step !== shownStep && document.querySelector(selector);
  shownStep = step;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  else if (focused && !focused.isConnected) recoverFocus();
}

/** @param {Match} match */
function openCards({ hand, seats }) {
  const cards = sorted(seats[THEM].known, hand.trump);
  const props = { role: "group", "aria-label": t("open_cards"), vars: { overlaps: Math.max(1, cards.length - 1) } };
  return h("div.open-cards", props, cards.map((card) => faceUp(card)));
}
