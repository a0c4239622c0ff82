// An update carries only the view after its events. These are the pictures in between, worked out
// from the events' cards and `effects`, so that a bout's last card is seen before it is swept away.

/** @typedef {{from: string, to: string, count: number, cards: Card[]}} Flight */
/** @typedef {{view: Match, flights: Flight[], hold: number}} Stage */

const HOLD_MS = { played: 380, lastCard: 800, moved: 400 };

/** @type {Legal} */
export const NOTHING_LEGAL = {
  attack: [],
  attack_max: 0,
  beat: [],
  transfer: [],
  show: [],
  take: false,
  done: false,
  resign: false,
  deal: false,
  skip: false,
};

/** The same view with no card or button to press. @param {Match} match @returns {Match} */
export const withoutMoves = (match) => ({
  ...match,
  legal: { ...NOTHING_LEGAL, resign: match.legal.resign, skip: match.legal.skip },
});

/** @param {Match | null} shown @param {MatchEvent[]} events @param {Match} final @returns {Stage[]} */
export function stagesBetween(shown, events, final) {
  const deal = events.findLast((event) => event.type === "deal");
  if (deal || !shown)
    return [{ view: final, flights: deal ? flightsOf(deal) : [], hold: HOLD_MS.moved }];

  // Pictures in between have nothing to press, which would hold up someone who is throwing in.
  if (final.rules.throw_order === "open" && events.every(({ effects }) => !effects.length))
    return [{ view: final, flights: events.flatMap(flightsOf), hold: 0 }];

  /** @type {Stage[]} */
  const stages = [];
  const view = structuredClone({ ...withoutMoves(shown), deadline: null, stand_in_at: null });
  for (const event of events) {
    const flights = flightsOf(event);
    const played = flights.filter(({ to }) => to === "table");
    const swept = flights.filter(({ from }) => from === "table");
    const drawn = flights.filter(({ from }) => from === "talon");
    for (const group of [played, swept, drawn].filter((each) => each.length)) {
      for (const flight of group) land(view, flight, event.target);
      const hold =
        group !== played ? HOLD_MS.moved : swept.length ? HOLD_MS.lastCard : HOLD_MS.played;
      stages.push({ view: structuredClone(view), flights: group, hold });
    }
  }
  const last = stages.pop() ?? { flights: [], hold: 0 };
  return [...stages, { ...last, view: final }];
}

/** Which cards an event moves, and between which places. @param {MatchEvent} event @returns {Flight[]} */
export function flightsOf({ type, seat, cards, effects }) {
  const isPlayed = cards.length > 0 && type !== "show";
  const played = isPlayed ? [{ from: `seat-${seat}`, to: "table", count: cards.length, cards }] : [];
  const followed = effects.flatMap(({ type, seat, count, cards }) => {
    if (type === "drew") return { from: "talon", to: `seat-${seat}`, count, cards };
    if (type === "picked_up") return { from: "table", to: `seat-${seat}`, count, cards };
    return type === "discarded" ? { from: "table", to: "discard", count, cards } : [];
  });
  return [...played, ...followed];
}

/** @param {Match} view changed in place @param {Flight} flight @param {Card | null} target */
function land(view, { from, to, count, cards }, target) {
  const { hand } = view;
  for (const seat of view.seats) {
    if (from === `seat-${seat.seat}`) seat.count -= count;
    if (to === `seat-${seat.seat}`) seat.count += count;
    seat.known = seat.known.filter((card) => !cards.includes(card));
    if (to === `seat-${seat.seat}` && from === "table") seat.known.push(...cards);
  }
  view.cards = view.cards.filter((card) => !cards.includes(card));
  if (to === `seat-${view.you}`) view.cards.push(...cards);
  if (from === "talon") hand.talon -= count;
  if (from === "table") hand.table = [];
  if (to === "discard") hand.discarded += count;
  if (to !== "table") return;
  const covered = hand.table.find((pair) => pair.attack === target);
  if (covered) covered.defence = cards[0];
  else hand.table.push(...cards.map((attack) => ({ attack, defence: null })));
}
