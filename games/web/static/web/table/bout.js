// What the bout on the table is, and what was said in it that a view does not hold.

/** Whether a later view has the same attack on the same defender.
 * @param {Match} earlier @param {Match} later */
export const isSameBout = (earlier, later) =>
  earlier.hand.table.length > 0 === later.hand.table.length > 0 && isSameAttack(earlier, later);

/** The same, though it may have been led in between. @param {Match} earlier @param {Match} later */
export const isSameAttack = ({ hand: was }, { hand: is }) =>
  was.number === is.number &&
  was.defender === is.defender &&
  was.discarded === is.discarded &&
  was.table.every(({ attack }, index) => is.table[index]?.attack === attack);

/** The seats that have said `done` in this round of an open throw-in.
 * @param {Match} match @param {MatchEvent[]} log */
export function saidDone(match, log) {
  if (match.rules.throw_order !== "open" || match.hand.phase === "defend") return [];
  const events = boutEvents(match, log);
  return events
    .slice(events.findLastIndex(({ type }) => type === "beat" || type === "take") + 1)
    .flatMap(({ type, seat }) => (type === "done" ? [seat] : []));
}

/** The trump that a seat has shown in this bout, while it holds it.
 * @param {Match} match @param {MatchEvent[]} log @param {number | null} seat */
export function shownBy(match, log, seat) {
  const [card] = boutEvents(match, log).find(({ type }) => type === "show")?.cards ?? [];
  const isOnTable = match.hand.table.some((pair) => pair.attack === card || pair.defence === card);
  return seat !== null && !isOnTable && match.seats[seat].known.includes(card) ? card : null;
}

/** Only a deal and the end of a bout have effects. @param {Match} match @param {MatchEvent[]} log */
function boutEvents({ seq, hand }, log) {
  const past = hand.table.length ? log.filter((event) => event.seq <= seq) : [];
  return past.slice(past.findLastIndex(({ effects }) => effects.length > 0) + 1);
}
