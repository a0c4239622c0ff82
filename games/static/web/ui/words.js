// Rooms, seats and events, in words.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { cardName, cardNames } from "./cards.js";

const TOLD_EFFECTS = ["trump_shown", "discarded", "picked_up", "went_out"];
const alike = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** What to call each seat. Namesakes get their seats' numbers, as does a player named "You".
 * @param {Sitter[]} seats @param {number | null} [you] */
export function seatNames(seats, you = null) {
  const oneDevice = seats.every(({ player }) => player && player.id === seats[0].player?.id);
  const names = seats.map(({ seat, player, bot, away }) => {
    if (player && !oneDevice) return player.name;
    return bot && !away ? t("bot.names").split(",")[seat] : t("player", { n: seat + 1 });
  });
  const stems = [...names.map((name) => name.replace(/ #\d$/, "")), t("you.name")];
  return names.map((name, seat) => {
    if (seat === you) return t("you.name");
    const namesakes = stems.filter((stem) => alike.compare(stem, stems[seat]) === 0);
    return namesakes.length > 1 ? `${name} #${seat + 1}` : name;
  });
}

/** Some of the seats, for the middle of a sentence. The reader comes first.
 * @param {Sitter[]} seats @param {number[]} chosen @param {number | null} you */
export function nameList(seats, chosen, you) {
  const names = seatNames(seats);
  const others = chosen.filter((seat) => seat !== you).map((seat) => names[seat]);
  return (others.length < chosen.length ? [t("you"), ...others] : others).join(", ");
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return t("hours", { n: seconds / 3600 });
  return seconds % 60 === 0 ? t("minutes", { n: seconds / 60 }) : t("seconds", { n: seconds });
}

/** @param {Rules} rules */
export const variantName = (rules) => t(rules.transfer ? "variant.transfer" : "variant.throw_in");

/** @param {Rules} rules @param {number} [turnSeconds] @param {number} [passSeconds] */
export const ruleWords = (rules, turnSeconds, passSeconds) =>
  [
    variantName(rules),
    t("players", { n: rules.seats }),
    t("cards", { n: rules.deck }),
    rules.throw_in === "neighbours" && t("rule.neighbours"),
    rules.penalty_limit ? t("rule.penalties", { n: rules.penalty_limit }) : t("length.single"),
    turnSeconds && t("rule.clock", { time: duration(turnSeconds) }),
    passSeconds && t("rule.pass_clock", { time: duration(passSeconds) }),
  ].filter((text) => typeof text === "string");

/** @param {Rules} rules @param {number} turnSeconds @param {number} [passSeconds] */
export const ruleChips = (rules, turnSeconds, passSeconds) =>
  h(
    "ul.chips",
    null,
    ruleWords(rules, turnSeconds, passSeconds).map((text) => h("li", null, text)),
  );

/** @param {Move} move */
const moveValues = ({ cards, target }) => ({
  cards: cardNames(cards ?? []),
  target: target ? cardName(target) : "",
});

/** @param {Move} move */
export const moveWords = (move) => named("move", move.type, moveValues(move));

/** What happened, as sentences.
 * @param {MatchEvent} event @param {string[]} names @param {number | null} [you] */
export function narrate(event, names, you = null) {
  /** @param {string} set @param {{type: string, seat: number | null}} what @param {object} values */
  const sentence = (set, { type, seat }, values) => {
    const name = seat === null ? "" : names[seat];
    const isYours = seat !== null && seat === you && type !== "trump_shown";
    return named(isYours ? `${set}.you` : set, type, { name, ...values });
  };
  const told = event.effects.filter(({ type }) => TOLD_EFFECTS.includes(type));
  return [
    sentence("event", event, moveValues(event)),
    event.by === "clock" && t("event.by_clock"),
    ...told.map((effect) =>
      sentence("effect", effect, { n: effect.count, cards: cardNames(effect.cards) }),
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the latest hand, or the match, ended.
 * @param {Outcome} match without its quitters @param {number | null} you */
export function outcome(match, you) {
  if (match.status === "abandoned") return t("result.abandoned");
  const names = seatNames(match.seats);
  const durak = match.scorecard.at(-1)?.durak ?? null;
  if (you !== null && match.winners.includes(you)) return t("result.you_win");
  if (durak === null) return t("result.draw");
  return durak === you ? t("result.you_durak") : t("result.durak", { name: names[durak] });
}
