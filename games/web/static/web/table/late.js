// With open throw-in, being too late is part of the game.

import { t } from "../lib/i18n.js";

/** @param {Match} match @param {Move} move */
export const canBeOvertaken = ({ rules }, { type }) =>
  rules.throw_order === "open" && type !== "resign" && type !== "deal";

/** The shared clock's `done`, which is held against nobody.
 * @param {Match} match @param {MatchEvent} event */
export const endsOpenRound = ({ rules }, { type, by }) =>
  rules.throw_order === "open" && type === "done" && by === "clock";

/** @param {Move} move one that the server found `stale` */
export const tooLate = ({ type }) => (type === "done" ? null : t(type === "attack" ? "late.throw" : "late.move"));
