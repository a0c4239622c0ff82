// Rooms, seats and events, in words.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { cardName, cardNames } from "./cards.js";

/** What to call each seat. @param {Sitter[]} seats */
export function seatNames(seats) {
  const oneDevice = seats.every(({ player }) => player && player.id === seats[0].player?.id);
  return seats.map(({ seat, player, bot }) => {
    if (player && !oneDevice) return player.name;
    return bot ? t("bot.names").split(",")[seat] : t("player", { n: seat + 1 });
  });
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return t("hours", { n: seconds / 3600 });
  return seconds % 60 === 0 ? t("minutes", { n: seconds / 60 }) : t("seconds", { n: seconds });
}

/** @param {Rules} rules */
export const variantName = (rules) => t(rules.transfer ? "variant.transfer" : "variant.throw_in");

/** @param {Rules} rules @param {number} [turnSeconds] */
export const ruleWords = (rules, turnSeconds) =>
  [
    variantName(rules),
    t("players", { n: rules.seats }),
    t("cards", { n: rules.deck }),
    rules.throw_in === "neighbours" && t("rule.neighbours"),
    rules.penalty_limit ? t("rule.penalties", { n: rules.penalty_limit }) : t("length.single"),
    turnSeconds && t("rule.clock", { time: duration(turnSeconds) }),
  ].filter((text) => typeof text === "string");

/** @param {Rules} rules @param {number} turnSeconds */
export const ruleChips = (rules, turnSeconds) =>
  h(
    "ul.chips",
    null,
    ruleWords(rules, turnSeconds).map((text) => h("li", null, text)),
  );

/** @param {Move} move */
const moveValues = ({ cards, target }) => ({
  cards: cardNames(cards ?? []),
  target: target ? cardName(target) : "",
});

/** @param {Move} move */
export const moveWords = (move) => named("move", move.type, moveValues(move));

/** What happened, as sentences. @param {MatchEvent} event @param {string[]} names */
export function narrate(event, names) {
  const nameOf = (/** @type {number | null} */ seat) => (seat === null ? "" : names[seat]);
  const told = event.effects.filter(({ type }) =>
    ["discarded", "picked_up", "went_out"].includes(type),
  );
  return [
    named("event", event.type, { name: nameOf(event.seat), ...moveValues(event) }),
    event.by === "clock" && t("event.by_clock"),
    ...told.map(({ type, seat, count }) => named("effect", type, { name: nameOf(seat), n: count })),
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the latest hand, or the match, ended.
 * @param {Outcome} match @param {number | null} you */
export function outcome(match, you) {
  if (match.status === "abandoned") return t("result.abandoned");
  const names = seatNames(match.seats);
  const durak = match.scorecard.at(-1)?.durak ?? null;
  if (match.status === "finished" && you !== null && match.winners.includes(you))
    return t("result.you_win");
  if (durak === null) return t("result.draw");
  return durak === you ? t("result.you_durak") : t("result.durak", { name: names[durak] });
}
