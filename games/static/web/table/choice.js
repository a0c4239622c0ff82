// Picking cards. Everything here is read from the view's `legal`; the client knows no rules.

/** @typedef {{cards: Card[], target: Card | null}} Choice */

/** @type {Choice} */
export const NO_CHOICE = { cards: [], target: null };

/** @param {Legal} legal */
export const playable = (legal) =>
  new Set([...legal.attack, ...legal.transfer, ...legal.beat.flatMap((answer) => answer.cards)]);

/** The attacks that this card beats or, with no card, that any held card does.
 * @param {Legal} legal @param {Card} [card] */
export const targets = (legal, card) =>
  legal.beat.filter(({ cards }) => !card || cards.includes(card)).map(({ target }) => target);

/** @param {Match} match @param {Choice} choice @param {Card} card @returns {Choice} */
export function pickCard({ legal, hand }, { cards, target }, card) {
  if (cards.includes(card)) return { cards: cards.filter((each) => each !== card), target: null };
  if (legal.attack.includes(card)) {
    const fitting = hand.phase === "lead" ? cards.filter(([rank]) => rank === card[0]) : cards;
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

/** The move that each button would make now, or null.
 * @param {Legal} legal @param {Choice} choice @returns {Record<string, Move | null>} */
export function movesFor(legal, { cards, target }) {
  const [card] = cards;
  return {
    attack: legal.attack.includes(card) ? { type: "attack", cards } : null,
    beat: card && target ? { type: "beat", cards, target } : null,
    transfer: legal.transfer.includes(card) ? { type: "transfer", cards } : null,
    take: legal.take ? { type: "take" } : null,
    done: legal.done ? { type: "done" } : null,
  };
}
