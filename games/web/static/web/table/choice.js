// Picking cards. Everything here is read from the view's `legal`; the client knows no rules.

import { isSameBout } from "./bout.js";

/** @typedef {{cards: Card[], target: Card | null}} Choice */

/** @type {Choice} */
export const NO_CHOICE = { cards: [], target: null };

/** @param {Legal} legal */
export const playable = ({ attack, transfer, show, beat }) =>
  new Set([...attack, ...transfer, ...show, ...beat.flatMap((answer) => answer.cards)]);

/** @param {Legal} legal */
export const hasMoves = (legal) => legal.take || legal.done || playable(legal).size > 0;

/** The attacks that this card beats or, with no card, that any held card does.
 * @param {Legal} legal @param {Card} [card] */
export const targets = (legal, card) =>
  legal.beat.filter(({ cards }) => !card || cards.includes(card)).map(({ target }) => target);

/** @param {Hand} hand @param {Card} one @param {Card} other */
const goTogether = (hand, one, other) => hand.phase !== "lead" || one[0] === other[0];

/** @param {Match} match @param {Choice} choice @param {Card} card @returns {Choice} */
export function pickCard({ legal, hand }, { cards, target }, card) {
  if (cards.includes(card)) return { cards: cards.filter((each) => each !== card), target: null };
  if (legal.attack.includes(card)) {
    const fitting = cards.filter((each) => goTogether(hand, each, card));
    return { cards: [...fitting, card].slice(-legal.attack_max), target: null };
  }
  const open = targets(legal, card);
  if (open.length === 1) return { cards: [card], target: open[0] };
  return { cards: [card], target: target && open.includes(target) ? target : null };
}

/** @param {Match} match @param {Choice} choice @param {Card} target @returns {Choice} */
export const pickTarget = ({ legal }, { cards }, target) => ({
  cards: cards.filter((card) => targets(legal, card).includes(target)),
  target,
});

/** What is left of a choice once the table has changed.
 * @param {Choice} choice @param {Match} earlier @param {Match} later @returns {Choice} */
export function carryOver({ cards, target }, earlier, later) {
  if (!isSameBout(earlier, later)) return NO_CHOICE;
  const { legal } = later;
  const kept = cards.filter((card) => playable(legal).has(card)).slice(0, legal.attack_max || 1);
  return { cards: kept, target: target && targets(legal, kept[0]).includes(target) ? target : null };
}

/** The move that each button would make now, or null.
 * @param {Legal} legal @param {Choice} choice @returns {Record<string, Move | null>} */
export function movesFor(legal, { cards, target }) {
  const [card] = cards;
  const isAimed = card && target && targets(legal, card).includes(target);
  return {
    attack: legal.attack.includes(card) ? { type: "attack", cards } : null,
    beat: isAimed ? { type: "beat", cards, target } : null,
    transfer: legal.transfer.includes(card) ? { type: "transfer", cards } : null,
    show: legal.show.includes(card) ? { type: "show", cards } : null,
    take: legal.take ? { type: "take" } : null,
    done: legal.done ? { type: "done" } : null,
  };
}

/** The move that picked cards make with no button: nothing can join them, and they have one use.
 * @param {Match} match @param {Choice} choice */
export function plainMove({ legal, hand, rules }, choice) {
  const { cards } = choice;
  const { attack, beat, transfer, show } = movesFor(legal, choice);
  if (show) return null; // a tap would not say whether the card is to be kept
  if (transfer) return targets(legal, cards[0]).length ? null : transfer;
  if (!attack) return beat;
  // Cards can go one by one to someone who is taking, or when there is no turn to lose.
  const canFollow = rules.throw_order === "open" ? hand.phase !== "lead" : hand.phase === "pick_up";
  if (canFollow || cards.length === legal.attack_max) return attack;
  // While there are cards to draw, few would add a trump: whoever means to picks it first.
  const keepsTrumps = hand.talon > 0 && cards.every(([, suit]) => suit !== hand.trump);
  const others = legal.attack.filter((card) => !cards.includes(card));
  const likely = others.filter(([, suit]) => !keepsTrumps || suit !== hand.trump);
  return likely.some((card) => goTogether(hand, card, cards[0])) ? null : attack;
}

/** What dropping a card on the table picks, and the move if that settles it. An attack takes the
 * cards that were already picked along.
 * @param {Match} match @param {Choice} before @param {Card} card @param {Card | null} target
 * @returns {[Choice, Move | null]} */
export function dropCard(match, before, card, target) {
  const picked = before.cards.includes(card) ? before : pickCard(match, before, card);
  const isAimed = target !== null && targets(match.legal, card).includes(target);
  const choice = isAimed ? { ...picked, target } : picked;
  const { attack, beat } = movesFor(match.legal, choice);
  return [choice, attack ?? (isAimed ? beat : plainMove(match, choice))];
}
