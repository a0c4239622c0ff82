// The player's own cards: one tab stop, with the arrow keys to move along them.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName, face, shownMark } from "../ui/cards.js";
import { isSameBout, shownBy } from "./bout.js";
import { NO_CHOICE, dropCard, hasMoves, movesFor, pickCard, plainMove, playable, targets } from "./choice.js";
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
  const shown = shownBy(match, game.log, match.you);
  const isOver = match.hand.turn === null;
  const rows = isOver ? 1 : Math.max(1, Math.ceil(cards.length / mostInRow()));
  const columns = Math.ceil(cards.length / rows);
  const tabStop = game.choice.cards.at(-1) ?? cards.find((card) => open.has(card)) ?? cards[0];
  const buttons = cards.map((card, index) => {
    const canPlay = open.has(card) && (!game.sending || game.isThrowing);
    const props = {
      key: card,
      "data-card": card,
      "data-playable": open.has(card),
      "data-shown": card === shown,
      "aria-label":
        card[1] === match.hand.trump ? t("card.trump", { card: cardName(card) }) : cardName(card),
      "aria-pressed": game.choice.cards.includes(card),
      "aria-disabled": !canPlay,
      tabindex: card === tabStop ? 0 : -1,
      vars: { turn: rows === 1 && columns > 1 ? index / (columns - 1) - 0.5 : 0 },
      ...gestures(game, card),
    };
    return h("button.card", props, face(card), card === shown && shownMark());
  });
  const props = {
    role: "toolbar",
    "aria-label": t("your_cards"),
    "data-place": `seat-${match.you}`,
    "data-choosing": hasMoves(match.legal),
    "data-rows": rows,
    vars: { overlaps: Math.max(1, columns - 1) },
    onkeydown: moveFocus,
  };
  return h("div.hand", props, buttons);
}

/** @param {import("./game.js").Game} game @param {Card} card */
function gestures(game, card) {
  const offering = () =>
    game.sending && !game.isThrowing
      ? null
      : game.sight.offering((legal) => playable(legal).has(card));
  const tap = () => {
    const seen = offering();
    if (!seen) return;
    if (game.isThrowing) return game.throwNext(card);
    if (game.hint?.move.cards?.includes(card)) {
      const hinted = movesFor(seen.legal, game.choice)[game.hint.move.type];
      return game.choose(game.choice, settings.one_tap ? hinted : null, seen);
    }
    const choice = pickCard(seen, game.choice, card);
    return game.choose(choice, settings.one_tap ? plainMove(seen, choice) : null, seen);
  };
  const lift = () => {
    const seen = offering();
    return seen ? (/** @type {Card | null} */ target) => drop(game, seen, card, target) : null;
  };
  return tapOrDrag(tap, lift);
}

/** A drag means what it did when it began, unless it ends on an attack that it can beat.
 * @param {import("./game.js").Game} game @param {Match} seen @param {Card} card
 * @param {Card | null} target */
function drop(game, seen, card, target) {
  if (game.isThrowing) return game.throwNext(card);
  const now = game.match ?? seen;
  const isAimed = target && isSameBout(seen, now) && targets(now.legal, card).includes(target);
  const from = isAimed ? now : seen;
  const picked = isSameBout(from, now) ? game.choice : NO_CHOICE;
  return game.choose(...dropCard(from, picked, card, target), from);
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
