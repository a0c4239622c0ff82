// What the player has picked on the front page, and the rules that come of it. A wish that the
// game or the table rules out is kept, and counts again once it can.

import { recall, remember } from "../lib/storage.js";

const DEFAULTS = {
  mode: "computer",
  transfer: false,
  teams: false,
  seats: 2,
  level: "standard",
  deck: 36,
  throw_in: "all",
  penalty_limit: 0,
  /** Null leaves it to the game. */
  opening_limit: /** @type {number | null} */ (null),
  opening_transfer: true,
  show_trump: false,
  next_leader: "after_durak",
  /** What suits a table online does not suit one device, so each mode has its own. */
  throw_orders: /** @type {Partial<Record<string, string>>} */ ({}),
  turn_seconds: 0,
  pass_seconds: 0,
};

/** @typedef {typeof DEFAULTS} Wishes */

/** @type {Wishes} */
export const wishes = { ...DEFAULTS, ...recall("options") };

/** @param {Partial<Wishes>} change */
export function wish(change) {
  remember("options", Object.assign(wishes, change));
}

/** Why the choices above it rule a value out, as the key of a text; else false.
 * @type {Record<string, (value: any, rules: Rules) => string | false>} */
const OBSTACLES = {
  seats: (seats, { teams }) => teams && ![4, 6].includes(seats) && "even_table",
  deck: (deck, { seats }) => deck === 24 && seats > 4 && "small_table",
  throw_in: (who, { teams }) => who === "neighbours" && teams && "no_teams",
  opening_transfer: (isOn, { transfer }) => !isOn && !transfer && "transfer",
  show_trump: (isOn, { transfer }) => isOn && !transfer && "transfer",
  next_leader: (who, { penalty_limit }) => who === "at_durak" && !penalty_limit && "many_hands",
};

/** @param {keyof Rules} option @param {unknown} value @param {Rules} rules */
export const obstacle = (option, value, rules) => OBSTACLES[option]?.(value, rules) ?? false;

/** @returns {Rules} */
export function wishedRules(from = wishes) {
  const { mode, transfer, teams, seats, deck, penalty_limit, throw_orders } = from;
  const { throw_in, opening_limit, opening_transfer, show_trump, next_leader } = from;
  const rules = {
    ...{ transfer, teams, seats, deck, penalty_limit, throw_in },
    ...{ opening_transfer, show_trump, next_leader },
    opening_limit: opening_limit ?? (teams ? 5 : 6),
    throw_order: "in_turn",
    refill: seats > 2 && !teams ? "opener_first" : "defender_last",
  };
  const plain = { ...DEFAULTS, seats: 4 };
  for (const option of /** @type {(keyof Rules & keyof Wishes)[]} */ (Object.keys(OBSTACLES))) {
    if (obstacle(option, rules[option], rules)) Object.assign(rules, { [option]: plain[option] });
  }
  // With three seats or fewer, everyone is a neighbour.
  if (rules.seats <= 3) rules.throw_in = "all";
  if (rules.seats > 2 && mode !== "same_device") rules.throw_order = "open";
  return { ...rules, throw_order: throw_orders[mode] ?? rules.throw_order };
}
