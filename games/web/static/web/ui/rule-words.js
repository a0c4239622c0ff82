// A table's rules and clocks, in words.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return t("hours", { n: seconds / 3600 });
  return seconds % 60 === 0 ? t("minutes", { n: seconds / 60 }) : t("seconds", { n: seconds });
}

/** @param {number} seats */
export const teamsName = (seats) => t(seats === 6 ? "variant.threes" : "variant.pairs");

/** @param {Rules} rules */
export const variantName = ({ teams, seats, transfer }) =>
  teams ? teamsName(seats) : t(transfer ? "variant.transfer" : "variant.throw_in");

/** @param {(string | number | false | undefined)[]} texts */
const present = (texts) => texts.filter((text) => typeof text === "string");

/** The rules that the game's name does not lead one to expect. @param {Rules} rules */
export const houseWords = (rules) =>
  present([
    rules.teams && rules.transfer && t("rule.transfer"),
    rules.throw_in === "neighbours" && t("rule.neighbours"),
    rules.throw_order === "open" && t("rule.open"),
    rules.opening_limit === 5 && t("rule.opening_limit"),
    !rules.opening_transfer && t("rule.opening_transfer"),
    rules.show_trump && t("rule.show_trump"),
    rules.next_leader === "at_durak" && t("rule.next_leader"),
  ]);

/** All but the game's name and its players. @param {Rules} rules */
export const detailWords = (rules) => [
  t("cards", { n: rules.deck }),
  rules.penalty_limit ? t("rule.penalties", { n: rules.penalty_limit }) : t("length.single"),
  ...houseWords(rules),
];

/** The game's name, and whatever is unusual. @param {Rules} rules */
export const briefRules = (rules) =>
  present([
    variantName(rules),
    rules.deck !== 36 && t("cards", { n: rules.deck }),
    ...houseWords(rules),
  ]).join(" · ");

/** @param {Rules} rules @param {number} [turnSeconds] @param {number} [passSeconds] */
export const ruleWords = (rules, turnSeconds, passSeconds) =>
  present([
    variantName(rules),
    !rules.teams && t("players", { n: rules.seats }),
    ...detailWords(rules),
    turnSeconds && t("rule.clock", { time: duration(turnSeconds) }),
    passSeconds && t("rule.pass_clock", { time: duration(passSeconds) }),
  ]);

/** @param {Rules} rules @param {number} turnSeconds @param {number} [passSeconds] */
export const ruleChips = (rules, turnSeconds, passSeconds) =>
  h(
    "ul.chips",
    null,
    ruleWords(rules, turnSeconds, passSeconds).map((text) => h("li", null, text)),
  );
