// How a hand ended, the scorecard, and whether the deals were fair.

import { redraw } from "../api/live.js";
import { hasEnded } from "../api/rooms.js";
import { losers, mightHaveWon, sideOf, sides } from "../api/sides.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { metTooOften } from "../strangers/conduct.js";
import { icon } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gain, jointName, nameList, outcome, resignation, seatNames, whoLost } from "../ui/words.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Match} match */
export function result(game, match) {
  const { you } = game;
  const { hand, rules, status } = match;
  const proof = game.proofs[hand.number - 1];
  const stage = hasEnded(match)
    ? status === "finished" && [icon("score"), t("result.match_over")]
    : t("result.hand_over", { n: hand.number });
  return h(
    "section.result.panel.stack",
    { "aria-labelledby": "outcome", "data-status": status, tabindex: 0 },
    stage && h("p.ribbon", null, stage),
    h("h2", { id: "outcome" }, outcome(match, you)),
    hasEnded(match) && game.tournament?.earnings(),
    ratingChange(game),
    ratingNotes(game, match).map((text) => h("p.note", null, text)),
    hasEnded(match) && game.room.rated && !game.tournament && metTooOften((met) => isOpponent(match, met)),
    details(match, you).map((text) => h("p", null, text)),
    finishingOrder(game, match),
    rules.penalty_limit > 0 && penalties(match, you),
    hasEnded(match) && tally(game, match),
    missedWin(game, match),
    proof &&
      h(
        "button.plain",
        { onclick: () => openScorecard(game), "aria-haspopup": "dialog" },
        fairness(proof),
      ),
  );
}

/** @type {typeof import("../learn/slips.js") | null | undefined} */
let slips;

/** The server has to search for one, so it is not asked after every hand.
 * @param {Game} game @param {Match} match */
function missedWin({ isWatching, you }, { hand, id, rules, scorecard }) {
  if (isWatching || !mightHaveWon(rules, scorecard[hand.number - 1], you)) return null;
  if (slips === undefined) {
    slips = null;
    import("../learn/slips.js").then((module) => ((slips = module), redraw()), console.warn);
  }
  return slips?.lastSlipLink(id, hand.number);
}

/** @param {Match} match @param {Person} person */
const isOpponent = ({ rules, seats, you }, { id }) =>
  you !== null && seats.some(({ seat, player }) => player?.id === id && !sideOf(rules, you).includes(seat));

/** @param {Game} game */
function ratingChange({ ratingChanges, you }) {
  const own = ratingChanges.find(({ seat }) => seat === you);
  if (!own) return null;
  return h(
    "p.rating-change",
    { role: "status" },
    h("span.note", null, t("rating")),
    " ",
    h("b.figure", null, own.voided ? own.before : own.after),
    " ",
    gain(own),
  );
}

/** Why the points are not what the result would suggest. @param {Game} game @param {Match} match */
function ratingNotes({ ratingChanges, you }, { scorecard, seats }) {
  const own = ratingChanges.find(({ seat }) => seat === you);
  if (!own) return [];
  if (own.voided) return [t("rating.voided")];
  if (own.forfeit) {
    const last = scorecard.at(-1);
    const gaveUp = own.quit || (last?.ending === "resigned" && last.durak === you);
    const share = gaveUp ? "gave_up" : own.after < own.before ? "partner" : "stayed";
    return [`${t("rating.forfeit")} ${t(`rating.forfeit.${share}`)}`];
  }
  if (own.withheld) return [t("rating.withheld", { n: own.withheld })];
  const capped = ratingChanges.filter(({ withheld }) => withheld).map(({ seat }) => seat);
  return capped.length ? [t("rating.withheld.others", { names: nameList(seats, capped, you) })] : [];
}

/** What the headline leaves out. @param {Match} match @param {number | null} you */
function details(match, you) {
  const { status, scorecard, seats, rules, winners } = match;
  const last = scorecard.at(-1);
  if (!last || status === "abandoned") return [];
  const { durak, ending } = last;
  const name = durak === null ? null : seatNames(seats)[durak];
  return [
    resignation(match, you),
    name && ending !== "resigned" && winners.includes(you ?? -1) && whoLost(match),
    ending === "stalemate" && t("result.stalemate"),
    (rules.penalty_limit > 0 || rules.teams) &&
      winners.length > 0 &&
      t("result.winners", { names: nameList(seats, winners, you) }),
  ].filter((text) => typeof text === "string");
}

/** Who went out when, where there were several and each played alone. If it was rated, quitters
 * share last place. @param {Game} game @param {Match} match */
function finishingOrder({ ratingChanges, room, you }, { rules, scorecard, seats, status }) {
  const isPlayedOut = status !== "abandoned" && scorecard.at(-1)?.ending === "played_out";
  // Only a rating's change says who quit.
  if (room.tournament && !room.rated && seats.some(({ away }) => away)) return null;
  if (!isPlayedOut || rules.teams || rules.seats < 3) return null;
  const names = seatNames(seats, you);
  const order = seats.map(({ seat, finish }) =>
    ratingChanges[seat]?.quit ? Infinity : Number(finish),
  );
  const places = order
    .map((own, seat) => ({ seat, place: 1 + order.filter((other) => other < own).length }))
    .toSorted((one, other) => one.place - other.place)
    .map(({ seat, place }) => `${place}.\u00a0${names[seat]}`);
  return h("p.note", null, t("result.order", { places: places.join(", ") }));
}

/** The hands lost in this room, once that says more than the match does.
 * @param {Game} game @param {Match} match */
function tally({ room, you }, { rules, scorecard }) {
  const total = room.seats.reduce((sum, { duraks }) => sum + duraks, 0);
  if (total <= scorecard.flatMap((score) => losers(rules, score)).length) return null;
  const counts = room.seats
    .filter(({ duraks }) => duraks > 0)
    .map(({ seat, duraks }) => `${nameList(room.seats, [seat], you)} ×${duraks}`);
  return h("p.note", null, t("result.duraks", { counts: counts.join(", ") }));
}

/** @param {Game} game */
export function openScorecard(game) {
  openDialog(t("scorecard"), () => {
    const { match, proofs, you } = game;
    if (!match) return null;
    const names = seatNames(match.seats, you);
    const rows = proofs.map((proof, index) => {
      const score = match.scorecard[index];
      const loser = score ? jointName(losers(match.rules, score), names) || t("result.draw") : "—";
      return h(
        "tr",
        null,
        h("td", null, index + 1),
        h("td", null, loser),
        h("td", null, fairness(proof)),
      );
    });
    const headings = [t("scorecard.hand"), t("role.durak"), t("scorecard.deal")].map((text) =>
      h("th", null, text),
    );
    return [
      match.rules.penalty_limit > 0 && penalties(match, you),
      rows.length
        ? h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows))
        : h("p", null, t("scorecard.empty")),
      h("h3", null, t("fair.title")),
      h("p.note", null, t("fair.how")),
      h("p.note", null, t("fair.limits")),
      h("p.note", null, t("fair.commitment"), " ", h("code", null, match.commitment)),
    ];
  });
}

/** @param {import("../durak-client/index.js").Proof} proof */
function fairness({ verdict, reason }) {
  const tone = { fair: "good", unfair: "bad", unchecked: "unknown" }[verdict];
  return h(
    "span.verdict",
    { "data-tone": tone },
    icon(tone === "good" ? "shield" : "warning"),
    named("fair", reason ?? verdict),
  );
}

/** @param {Match} match @param {number | null} you */
function penalties({ seats, rules }, you) {
  const names = seatNames(seats, you);
  const rows = sides(rules).map((side) => {
    const n = seats[side[0]].penalties;
    const marks = range(rules.penalty_limit).map((index) => h("i", { "data-taken": index < n }));
    // A long name is cut, but never the number that tells namesakes apart.
    const [name, number] = jointName(side, names).split(/ (?=#\d$)/);
    return h(
      "li",
      null,
      h("span.name", null, name),
      number && h("b", null, ` ${number}`),
      h("span.marks", { role: "img", "aria-label": t("penalties", { n }) }, marks),
    );
  });
  return h("ul.penalties", { "data-count": rows.length }, rows);
}
