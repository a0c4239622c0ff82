// The people round the table.

import { sideOf } from "../api/sides.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { avatar, occupantKind } from "../ui/avatar.js";
import { cardName, faceUp, fanOfBacks } from "../ui/cards.js";
import { showingProblems } from "../ui/controls.js";
import { seatNames } from "../ui/words.js";
import { roleChip, roleOf } from "./board.js";
import { shownBy } from "./bout.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_BACKS = 7;

/** @param {Game} game @param {Occupant} occupant */
const openPerson = (game, occupant) =>
  showingProblems(async () => (await import("./person.js")).openPerson(game, occupant));

/** Everyone but the seat at the bottom, clockwise from its left.
 * @param {Game} game @param {Match} match @param {number} bottom */
export function opponents(game, match, bottom) {
  const { length } = match.seats;
  const seats = range(length - 1).map((step) => {
    const lean = length > 2 ? Math.abs(step / (length - 2) - 0.5) * 2 : 0;
    const seat = (bottom + 1 + step) % length;
    return neighbour(game, match, seat, lean, sideOf(match.rules, bottom).includes(seat));
  });
  const label = t(match.rules.teams ? "other_players" : "opponents");
  return h("ul.opponents", { "aria-label": label, "data-count": seats.length }, seats);
}

/** For a watcher, the seat at the bottom is like any other.
 * @param {Game} game @param {Match} match @param {number} seat */
export const watchedSeat = (game, match, seat) =>
  h("ul.watched", null, neighbour(game, match, seat, 0, match.rules.teams));

/** @param {Game} game @param {number} seat */
export function saying(game, seat) {
  const said = game.sayings.get(seat);
  return h(
    "span.speech",
    { "aria-live": game.room.mode === "online" ? "polite" : null },
    said && h("span", { key: said.text }, said.text),
  );
}

/** @param {Game} game @param {Match} match @param {number} number
 * @param {number} lean 0 opposite, 1 at the side @param {boolean} isPartner */
function neighbour(game, match, number, lean, isPartner) {
  const seat = match.seats[number];
  const name = seatNames(match.seats)[number];
  const isPerson = game.room.mode === "online" && seat.player;
  const holder = game.room.seats.find(({ player }) => player && player.id === seat.player?.id);
  const isOffline = isPerson && !seat.bot && !holder?.online;
  const absence = seat.away ? named("away", seat.away) : isOffline && t(holder ? "away" : "away.left");
  const hasTurn = match.hand.waiting.includes(number);
  const trump = shownBy(match, game.log, number);
  const backs = fanOfBacks(Math.min(seat.count, MOST_BACKS));
  const spoken = [
    t("cards", { n: seat.count }),
    seat.bot && t("bot.level", { level: named("level", seat.bot) }),
    hasTurn && t("has_turn"),
    trump && `${t("shown")}: ${cardName(trump)}`,
  ];
  return h(
    "li.seat",
    {
      key: number,
      "data-turn": hasTurn,
      "data-out": seat.out,
      "data-partner": isPartner,
      "data-occupant": occupantKind(seat),
      vars: { lean: lean ** 2 },
    },
    h(
      "div.portrait",
      { "data-place": `seat-${number}`, "aria-hidden": true },
      h("div.fan", null, backs),
      avatar(seat, name),
      seat.count > 0 && h("span.count", null, seat.count),
      trump && faceUp(trump, { "data-shown": true }),
    ),
    isPerson
      ? h("button.name", { onclick: () => openPerson(game, seat), "aria-haspopup": "dialog" }, name)
      : h("span.name", null, name),
    h("span.unseen", null, spoken.filter(Boolean).join(", ")),
    holder?.rating && h("span.rating", null, h("span.unseen", null, t("rating"), " "), holder.rating),
    isPartner && !game.isWatching && h("span.partner", null, t("team.partner")),
    roleChip(roleOf(match, number, game.log)),
    absence && h("span.away", null, absence),
    saying(game, number),
  );
}
