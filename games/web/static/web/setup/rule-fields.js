// The fields that choose rules: a named game and its players, then the rest under "More rules".

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { checkbox, choices } from "../ui/controls.js";
import { detailWords, teamsName } from "../ui/rule-words.js";
import { obstacle, wishes } from "./wishes.js";

/** @typedef {(change: Partial<import("./wishes.js").Wishes>) => void} Change */

export const GAMES = {
  throw_in: { transfer: false, teams: false },
  transfer: { transfer: true, teams: false },
  teams: { transfer: false, teams: true },
};

/** @param {Rules} rules @param {Change} change */
export function gameFields(rules, change) {
  /** @type {[keyof typeof GAMES, string][]} */
  const games = [
    ["throw_in", t("variant.throw_in")],
    ["transfer", t("variant.transfer")],
    ["teams", teamsName(rules.teams ? rules.seats : 4)],
  ];
  const chosen = rules.teams ? "teams" : rules.transfer ? "transfer" : "throw_in";
  const choose = (/** @type {keyof typeof GAMES} */ game) =>
    change({ ...GAMES[game], ...(game === "teams" && { seats: 4 }) });
  return [
    choices(t("option.game"), games, chosen, choose, "segments.unbroken"),
    oneOf("seats", [2, 3, 4, 5, 6], String, rules, change),
  ];
}

/** @param {Rules} rules @param {Change} change @param from the wishes that the rules came of */
export function moreRules(rules, change, from = wishes) {
  const length = (/** @type {number} */ n) => (n ? t("rule.penalties", { n }) : t("length.single"));
  /** @type {Change} */
  const changeOrder = (/** @type {any} */ { throw_order }) =>
    change({ throw_orders: { ...from.throw_orders, [from.mode]: throw_order } });
  const order = (/** @type {string} */ code) => named("throw_order", code);
  return h(
    "details",
    null,
    h("summary", null, t("option.more"), h("small", null, detailWords(rules).join(" · "))),
    h(
      "div.stack",
      null,
      oneOf("deck", [24, 36, 52], (n) => t("cards", { n }), rules, change),
      oneOf("penalty_limit", [0, 6], length, rules, change),
      rules.seats > 3 &&
        oneOf("throw_in", ["all", "neighbours"], (who) => named("throw_in", who), rules, change),
      oneOf("throw_order", ["in_turn", "open"], order, rules, changeOrder),
      h(
        "div",
        null,
        onOrOff("opening_limit", [5, 6], rules, change),
        rules.teams && onOrOff("transfer", [true, false], rules, change),
        onOrOff("opening_transfer", [false, true], rules, change),
        onOrOff("show_trump", [true, false], rules, change),
        onOrOff("next_leader", ["at_durak", "after_durak"], rules, change),
      ),
      h("a.note", { href: "/rules#house" }, t("option.explained")),
    ),
  );
}

/**
 * @template {keyof Rules} Option
 * @param {Option} option
 * @param {Rules[Option][]} values
 * @param {(value: Rules[Option]) => string} label
 * @param {Rules} rules
 * @param {Change} change
 */
function oneOf(option, values, label, rules, change) {
  return choices(
    named("option", option),
    values.map((value) => [value, label(value), whyNot(option, value, rules)]),
    rules[option],
    (value) => change({ [option]: value }),
  );
}

/** @param {keyof Rules} option @param {unknown[]} values when ticked, and when not
 * @param {Rules} rules @param {Change} change */
const onOrOff = (option, [on, off], rules, change) =>
  checkbox(
    named("rule", option),
    rules[option] === on,
    (isOn) => change({ [option]: isOn ? on : off }),
    whyNot(option, on, rules),
  );

/** @param {keyof Rules} option @param {unknown} value @param {Rules} rules */
function whyNot(option, value, rules) {
  const need = obstacle(option, value, rules);
  return need ? named("needs", need) : undefined;
}
