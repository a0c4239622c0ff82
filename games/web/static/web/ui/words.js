// Seats, events and results, in words.

import { losers } from "../api/sides.js";
import { h } from "../lib/dom.js";
import { language, named, shownName, t } from "../lib/i18n.js";
import { cardName, cardNames } from "./cards.js";

const TOLD_EFFECTS = ["trump_shown", "discarded", "picked_up", "went_out"];
const together = new Intl.ListFormat(language);
const alike = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** What to call each seat. Namesakes get their seats' numbers, as does a player named "You".
 * @param {Occupant[]} seats @param {number | null} [you] */
export function seatNames(seats, you = null) {
  const oneDevice = seats.every(({ player }) => player && player.id === seats[0].player?.id);
  const names = seats.map(({ seat, player, bot, away }) => {
    if (player && !oneDevice) return shownName(player.name);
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
 * @param {Occupant[]} seats @param {number[]} chosen @param {number | null} you */
export function nameList(seats, chosen, you) {
  const names = seatNames(seats);
  const others = chosen.filter((seat) => seat !== you).map((seat) => names[seat]);
  return (others.length < chosen.length ? [t("you"), ...others] : others).join(", ");
}

/** Seats that belong together, as in "Fox and Bear". @param {number[]} chosen @param {string[]} names */
export const jointName = (chosen, names) => together.format(chosen.map((seat) => names[seat]));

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
  const isOnTime = event.type === "resign" && event.by === "clock";
  const told = event.effects.filter(({ type }) => TOLD_EFFECTS.includes(type));
  return [
    sentence("event", isOnTime ? { ...event, type: "timed_out" } : event, moveValues(event)),
    event.by === "clock" && !isOnTime && t("event.by_clock"),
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
  const { teams } = match.rules;
  const lost = losers(match.rules, match.scorecard.at(-1));
  if (match.winners.includes(you ?? -1)) return t(teams ? "result.team_wins" : "result.you_win");
  if (lost.includes(you ?? -1)) return t(teams ? "result.team_durak" : "result.you_durak");
  return lost.length ? whoLost(match) : t("result.draw");
}

/** @param {Outcome} match whose latest hand had a durak */
export function whoLost({ rules, scorecard, seats }) {
  const name = jointName(losers(rules, scorecard.at(-1)), seatNames(seats));
  return t(rules.teams ? "result.team_lost" : "result.durak", { name });
}

/** How the durak of a resigned hand came to give it up: the server resigns for a quitter.
 * @param {Outcome} match @param {number | null} you */
export function resignation({ scorecard, seats }, you) {
  const { durak = null, ending } = scorecard.at(-1) ?? {};
  if (durak === null || ending !== "resigned") return null;
  const { away } = seats[durak];
  const how = !away || away === "called" ? "resign" : away;
  return named(durak === you ? "event.you" : "event", how, { name: seatNames(seats)[durak] });
}

/** As in +12 or −7. @param {{before: number, after: number, voided: boolean}} change */
export function gain({ before, after, voided }) {
  const text = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
  const tone = after > before ? "good" : after < before ? "bad" : null;
  return voided ? h("s", null, text) : h("b", { "data-tone": tone }, text);
}
