// A tournament in words, and as a row of a list. Importing this loads the tournaments' texts.

import { hasCome } from "../api/live.js";
import { h } from "../lib/dom.js";
import { addTexts, dateAndTime, t } from "../lib/i18n.js";
import { icon } from "../ui/controls.js";

await addTexts("tournaments");

/** Its `status`, brought up to the server's clock. It is `closing` during its last matches.
 * @param {Tournament} tournament */
export function phaseOf({ status, starts_at, ends_at }) {
  if (status === "finished" || status === "cancelled") return status;
  if (status === "upcoming" && !hasCome(starts_at)) return "upcoming";
  return hasCome(ends_at) ? "closing" : "running";
}

/** @param {Tournament} tournament */
export function when(tournament) {
  const phase = phaseOf(tournament);
  const moment = phase === "running" ? tournament.ends_at : tournament.starts_at;
  return t(`tournament.${phase}`, { when: dateAndTime(moment) });
}

/** Null until they have played. @param {Tournament} tournament */
export function ownPlace({ me, status }) {
  if (me?.disqualified) return t("tournament.removed");
  if (!me?.matches || status === "cancelled") return null;
  const points = t("tournament.points", { n: me.points });
  return me.rank ? t("tournament.place", { rank: me.rank, points }) : t("tournament.unplaced", { points });
}

/** @param {Tournament} tournament */
export function tournamentRow(tournament) {
  const { id, title, players, gated, me } = tournament;
  const isJoined = me && ["upcoming", "running"].includes(phaseOf(tournament));
  const details = [
    t("players", { n: players }),
    ownPlace(tournament) ?? (isJoined ? t("tournament.joined") : gated && t("queue.gated")),
  ];
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `/tournaments/${id}` },
      h("span.emblem", null, icon("score")),
      h(
        "span.grow",
        null,
        h("span.name", null, title),
        h("small", null, when(tournament)),
        h("small", null, details.filter(Boolean).join(" · ")),
      ),
      icon("next"),
    ),
  );
}

const MOST_ON_THE_FRONT_PAGE = 2;

/** Those that the player is in are never left out for others. @param {Tournament[]} tournaments */
export function frontPagePanel(tournaments) {
  const shown = tournaments.filter(({ me }, index) => me || index < MOST_ON_THE_FRONT_PAGE);
  return h(
    "section.panel",
    { key: "tournaments" },
    h("h2", null, t("tournaments.title")),
    h("ul.list", null, shown.map(tournamentRow)),
    h("p.note", null, h("a", { href: "/tournaments" }, t("tournaments.all"))),
  );
}
