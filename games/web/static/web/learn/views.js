// A set position and its line, in the shapes that the table draws: a match's view and its events.

/** @typedef {import("../durak-client/schema.js").Board} Board */
/** A puzzle or a lesson. @typedef {{id: string, rules: Rules, board: Board, legal: Legal}} Setting */

export const [YOU, THEM] = [0, 1];

/** @param {Setting} setting @param {LineMove[]} line @param {Legal} legal @returns {Match} */
export function viewAfter({ id, rules, board }, line, legal) {
  const { hand, yours, theirs, their_count } = line.at(-1)?.board ?? board;
  const end = line.at(-1)?.effects.find(({ type }) => type === "hand_over");
  /** @param {number} seat @param {number} count @param {Card[]} known */
  const occupant = (seat, count, known) => ({
    ...{ seat, count, known, player: null, away: null, penalties: 0, out: false, finish: null },
    bot: seat === YOU ? null : board.hand.talon ? "standard" : "master",
  });
  return {
    ...{ id, rules, hand, legal, seq: line.length, you: YOU, cards: yours, status: "playing" },
    seats: [occupant(YOU, yours.length, []), occupant(THEM, their_count, theirs)],
    scorecard: end ? [{ hand: hand.number, durak: end.seat, ending: "played_out" }] : [],
    ...{ room_id: "", winners: [], head: "", commitment: "", entropy: [], secrets: [] },
    ...{ deadline: null, deal_at: null, stand_in_at: null },
  };
}

/** @param {LineMove} move @param {number} index its place in the line @returns {MatchEvent} */
export function eventOf({ type, cards, target, by, effects, board }, index) {
  const { phase, turn, defender } = board.hand;
  return {
    ...{ type, cards, target, effects, phase, turn, defender },
    ...{ seq: index + 1, seat: by === "you" ? YOU : THEM, by: "player", reason: null, at: "", hash: "" },
  };
}
