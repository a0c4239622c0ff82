// Who plays with whom. In teams, even seats play odd seats; otherwise a seat is its own side.

import { range } from "../lib/tools.js";

/** A seat and its partners. @param {Rules} rules @param {number} seat */
export const sideOf = ({ teams, seats }, seat) =>
  teams ? range(seats).filter((each) => each % 2 === seat % 2) : [seat];

/** @param {Rules} rules */
export const sides = (rules) =>
  range(rules.teams ? 2 : rules.seats).map((seat) => sideOf(rules, seat));

/** The seats that lost a hand. @param {Rules} rules @param {Score | undefined} score */
export const losers = (rules, score) =>
  typeof score?.durak === "number" ? sideOf(rules, score.durak) : [];

/** Whether a hand was played out and not won. On one device, some seat of the player's did not win.
 * @param {Rules} rules @param {Score | undefined} score @param {number | null} you */
export function mightHaveWon(rules, score, you) {
  if (!score || score.ending === "resigned") return false;
  return you === null || score.durak === null || losers(rules, score).includes(you);
}
