// How a hand ended, the scorecard, and whether the deals were fair.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { icon } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { outcome, seatNames } from "../ui/words.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Match} match */
export function result(game, match) {
  const names = seatNames(match.seats);
  const last = match.status === "abandoned" ? null : match.scorecard.at(-1);
  const winners = match.winners.map((seat) => names[seat]).join(", ");
  const durak = last?.durak ?? null;
  const details = [
    durak !== null && last?.ending === "resigned" && t("event.resign", { name: names[durak] }),
    durak !== null &&
      last?.ending !== "resigned" &&
      match.winners.includes(match.you ?? -1) &&
      `${t("result.durak", { name: names[durak] })}.`,
    last?.ending === "stalemate" && t("result.stalemate"),
    match.rules.penalty_limit > 0 && winners && t("result.winners", { names: winners }),
  ].filter(Boolean);
  const verdict = game.verdicts[match.hand.number - 1];
  return h(
    "section.result.panel.stack",
    { "aria-labelledby": "outcome", tabindex: 0 },
    h("h2", { id: "outcome" }, outcome(match, match.you)),
    details.length > 0 && h("p", null, details.join(" ")),
    verdict &&
      h(
        "button.plain",
        { onclick: () => openScorecard(game), "aria-haspopup": "dialog" },
        fairness(verdict),
      ),
    match.rules.penalty_limit > 0 && penalties(match),
  );
}

/** @param {Game} game */
export function openScorecard(game) {
  openDialog(t("scorecard"), () => {
    const { match, verdicts } = game;
    if (!match) return null;
    const names = seatNames(match.seats);
    const rows = verdicts.map((verdict, index) => {
      const durak = match.scorecard[index]?.durak;
      const loser = durak === undefined ? "—" : durak === null ? t("result.draw") : names[durak];
      return h(
        "tr",
        null,
        h("td", null, index + 1),
        h("td", null, loser),
        h("td", null, fairness(verdict)),
      );
    });
    const headings = [t("scorecard.hand"), t("role.durak"), t("scorecard.deal")].map((text) =>
      h("th", null, text),
    );
    return [
      match.rules.penalty_limit > 0 && penalties(match),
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

/** @param {import("../fair/check.js").Verdict} verdict */
function fairness(verdict) {
  const tone = verdict === "fair" ? "good" : verdict.startsWith("wrong") ? "bad" : "unknown";
  return h(
    "span.verdict",
    { "data-tone": tone },
    icon(tone === "good" ? "shield" : "warning"),
    t(`fair.${verdict}`),
  );
}

/** @param {Match} match */
function penalties({ seats, rules }) {
  const names = seatNames(seats);
  const rows = seats.map(({ seat, penalties: n }) => {
    const marks = range(rules.penalty_limit).map((index) => h("i", { "data-taken": index < n }));
    return h(
      "li",
      null,
      h("span.name", null, names[seat]),
      h("span.marks", { role: "img", "aria-label": t("penalties", { n }) }, marks),
    );
  });
  return h("ul.penalties", null, rows);
}
