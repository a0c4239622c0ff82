// The player's own cards: one tab stop, with the arrow keys to move along them.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName, face } from "../ui/cards.js";
import { dropCard, pickCard, plainMove, playable } from "./choice.js";
import { tapOrDrag } from "./drag.js";
import { settings } from "./settings.js";

const RANKS = "23456789TJQKA";
/** The most cards in a row that still leaves each a strip wide enough for a finger. */
const mostInRow = () => Math.min(26, Math.floor(innerWidth / (innerWidth < 600 ? 36 : 44)));

/** Low to high, with the trumps last. @param {Card[]} cards @param {string} trump */
export function sorted(cards, trump) {
  const worth = (/** @type {Card} */ [rank, suit]) =>
    RANKS.indexOf(rank) + (suit === trump ? RANKS.length : 0);
  return [...cards].sort((a, b) => worth(a) - worth(b) || a.localeCompare(b));
}

/** @param {import("./game.js").Game} game @param {Match} match */
export function ownHand(game, match) {
  const cards = sorted(match.cards, match.hand.trump);
  const open = playable(match.legal);
  const isOver = match.hand.turn === null;
  const rows = isOver ? 1 : Math.max(1, Math.ceil(cards.length / mostInRow()));
  const columns = Math.ceil(cards.length / rows);
  const tabStop = game.choice.cards.at(-1) ?? cards.find((card) => open.has(card)) ?? cards[0];
  const buttons = cards.map((card, index) => {
    const canPlay = open.has(card) && !game.sending;
    const props = {
      key: card,
      "data-card": card,
      "data-playable": open.has(card),
      "aria-label":
        card[1] === match.hand.trump ? t("card.trump", { card: cardName(card) }) : cardName(card),
      "aria-pressed": game.choice.cards.includes(card),
      "aria-disabled": !canPlay,
      tabindex: card === tabStop ? 0 : -1,
      vars: { turn: rows === 1 && columns > 1 ? index / (columns - 1) - 0.5 : 0 },
      ...(canPlay && gestures(game, match, card)),
    };
    return h("button.card", props, face(card));
  });
  const props = {
    role: "toolbar",
    "aria-label": t("your_cards"),
    "data-place": `seat-${match.you}`,
    "data-choosing": match.legal.take || match.legal.done || open.size > 0,
    "data-rows": rows,
    vars: { overlaps: Math.max(1, columns - 1) },
    onkeydown: moveFocus,
  };
  return h("div.hand", props, buttons);
}

/** @param {import("./game.js").Game} game @param {Match} match @param {Card} card */
function gestures(game, match, card) {
  const tap = () => {
    const choice = pickCard(match, game.choice, card);
    return game.choose(choice, settings.one_tap ? plainMove(match, choice) : null);
  };
  // A drag takes time, and the table may have moved on.
  const drop = async (/** @type {Card | null} */ target) =>
    game.match?.seq === match.seq && game.choose(...dropCard(match, game.choice, card, target));
  return tapOrDrag(tap, drop);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const cards = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const at = cards.findIndex((card) => card === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cards.at(to % cards.length)?.focus();
}
