// The whole table, put together from the game's state.

import { getReady, hasEnded, isReady, takeBackReady } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { faceDown } from "../ui/cards.js";
import { button, iconButton, iconLink, primary } from "../ui/controls.js";
import { show } from "../ui/page.js";
import { outcome, seatNames, variantName } from "../ui/words.js";
import { actions } from "./actions.js";
import { board, roleChip, roleOf } from "./board.js";
import { pickTarget, targets } from "./choice.js";
import { ownHand } from "./hand.js";
import { openMenu, openReactions } from "./menu.js";
import { prompt } from "./prompt.js";
import { openScorecard, result } from "./result.js";
import { clock, opponents, saying } from "./seats.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{bot_levels: string[], reactions: string[]}} Config */

/** @param {Game} game @param {Match} match @param {Config} config */
export function showTable(game, match, config) {
  const { hand, legal, you } = match;
  const bottom = you ?? hand.turn ?? 0;
  const over = hand.turn === null;
  const yourTurn = !over && hand.turn === you;
  const deadline = match.deadline ?? match.deal_at;
  const aim = {
    open: targets(legal, game.choice.cards[0]),
    chosen: game.choice.target,
    pick: (/** @type {Card} */ card) => game.choose(pickTarget(match, game.choice, card)),
  };
  const focused = document.activeElement;
  show(
    yourTurn ? t("your_turn") : t("durak"),
    h(
      "main.felt.play",
      { "data-seq": match.seq, "data-your-turn": yourTurn, "aria-busy": game.sending },
      topBar(game, match, config),
      opponents(game, match, bottom),
      h(
        "div.middle",
        null,
        over ? result(game, match) : board(hand, aim),
        newRoundPoll(game, match),
      ),
      h(
        "div.status",
        null,
        saying(game, bottom),
        !over && roleChip(roleOf(match, bottom)),
        h(
          "p.prompt",
          { role: "status" },
          over && h("span.unseen", null, `${outcome(match, you)}. `),
          prompt(game, match),
        ),
        deadline && clock(deadline),
      ),
      you === null
        ? !over && cover(game, match, bottom)
        : (!over || match.cards.length > 0) && ownHand(game, match),
      actions(game, match),
      h(
        "div.unseen",
        { role: "log" },
        game.log.slice(-6).map(({ key, text }) => h("p", { key }, text)),
      ),
    ),
  );
  if (focused && !focused.isConnected) recoverFocus();
}

/** When the focused control has gone, a keyboard carries on from the hand and not from the top. */
function recoverFocus() {
  const next = document.querySelector('.result, .cover button, .hand [tabindex="0"]');
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Game} game @param {Match} match @param {Config} config */
function topBar(game, { rules, hand }, config) {
  const title = [
    variantName(rules),
    rules.penalty_limit > 0 && t("hand_number", { n: hand.number }),
  ];
  return h(
    "header.bar",
    null,
    iconLink("back", t("home"), "/"),
    h("h1", null, title.filter(Boolean).join(" · ")),
    !game.onOneDevice &&
      iconButton("smile", t("reactions"), () => openReactions(game.room, config.reactions)),
    iconButton("score", t("scorecard"), () => openScorecard(game)),
    iconButton("menu", t("menu"), () => openMenu(game, config.bot_levels)),
  );
}

/** On one device, this lies where the hand would. No card is in the page behind it, and its
 * button is away from the others, so that a double tap does not show the next player's cards.
 * @param {Game} game @param {Match} match @param {number} seat */
function cover(game, { seats }, seat) {
  const shown = Math.min(seats[seat].count, 9);
  const backs = range(shown).map((index) => faceDown({ vars: { turn: index - (shown - 1) / 2 } }));
  const uncover = primary(t("action.uncover"), () => game.uncover(seat));
  return h("div.cover", { "data-place": `seat-${seat}` }, h("div.fan", null, backs), uncover);
}

/** Who has agreed to a new round. @param {Game} game @param {Match} match */
function newRoundPoll({ room }, match) {
  const people = room.seats.filter(({ player, bot }) => player && !bot);
  if (room.mode !== "online" || !people.some(({ ready }) => ready)) return null;
  const names = seatNames(room.seats);
  const list = (/** @type {boolean} */ ready) =>
    people
      .filter((each) => each.ready === ready)
      .map(({ seat }) => names[seat])
      .join(", ");
  const answer = isReady(room)
    ? button(t("cancel"), () => takeBackReady(room))
    : primary(t("new_round.agree"), () => getReady(room, match));
  const text = t("new_round.poll", { agreed: list(true), waiting: list(false) });
  return h("div.poll", null, h("p", { role: "status" }, text), !hasEnded(match) && answer);
}
