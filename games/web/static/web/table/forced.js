// Moves that are made for a player who has no other.

import { playable } from "./choice.js";

/** Long enough to see the card that was just played. */
const PAUSE_MS = 700;
const MOST_HESITATION_MS = 2000;

/** @typedef {Move & {seat: number}} ForcedMove */

/** The viewer's only move, if it is a pass or if making it themselves would mean fetching the device.
 * @param {Match} match @param {boolean} hasDevice @returns {ForcedMove | null} */
export function forcedMove({ legal, you: seat }, hasDevice) {
  const cards = [...playable(legal)];
  if (seat === null) return null;
  if (legal.done) return cards.length ? null : { type: "done", seat };
  if (hasDevice) return null;
  if (legal.take) return cards.length ? null : { type: "take", seat };
  return cards.length === 1 ? { type: "attack", cards, seat } : null;
}

/** Among people it varies, or a prompt pass would tell them what the player lacks.
 * @param {import("./game.js").Game} game @param {Match} match */
export function pauseBeforeForcedMove(game, { deadline }) {
  const pause = PAUSE_MS + (game.room.mode === "online" ? Math.random() * MOST_HESITATION_MS : 0);
  return deadline ? Math.min(pause, (game.secondsUntil(deadline) * 1000) / 2) : pause;
}
