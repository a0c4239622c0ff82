// A quitter never wins. A match's `winners` are seats, whoever played them, so its log has to tell.

import { all, client } from "./client.js";
import { isBotsOwn } from "./rooms.js";

const FORGIVEN_MOVES = 5;

/** @template {Outcome} T @param {T} match @param {MatchEvent[]} events all of its log */
export const withoutQuitters = (match, events) => ({
  ...match,
  winners: match.winners.filter((seat) => !hasQuit(match.seats[seat], events)),
});

/** @template {Outcome} T @param {T} match */
export async function fetchWithoutQuitters(match) {
  if (!match.winners.length) return match;
  return withoutQuitters(match, await all((cursor) => client.listEvents(match.id, { cursor })));
}

/** @param {Occupant} occupant @param {MatchEvent[]} events */
function hasQuit(occupant, events) {
  if (isBotsOwn(occupant)) return false;
  const moves = events.filter(({ seat }) => seat === occupant.seat);
  const wasFreeToGo = moves.at(-1)?.by === "player" && wentOut(occupant.seat, events);
  if (occupant.bot && !wasFreeToGo) return true;
  const byBot = moves.filter(({ by }) => by.startsWith("bot:")).length;
  return byBot > FORGIVEN_MOVES && 2 * byBot > moves.length;
}

/** Of the last hand. @param {number} seat @param {MatchEvent[]} events */
const wentOut = (seat, events) =>
  events
    .slice(events.findLastIndex(({ type }) => type === "deal"))
    .some(({ effects }) => effects.some((each) => each.type === "went_out" && each.seat === seat));
