// /history: the player's matches, each leading to its replay.

import { client, firstPages } from "../api/client.js";
import { live, resource } from "../api/live.js";
import { hasEnded, withoutQuitters } from "../api/rooms.js";
import { sides } from "../api/sides.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { dateAndTime, t } from "../lib/i18n.js";
import { playerAvatar } from "../ui/avatar.js";
import { button, icon, link } from "../ui/controls.js";
import { keepDrawn, showPage, start } from "../ui/page.js";
import { problemNote } from "../ui/problems.js";
import { briefRules } from "../ui/rule-words.js";
import { gain, jointName, outcome, resignation, seatNames } from "../ui/words.js";

/** @typedef {import("../durak-client/schema.js").OwnRatingChange} RatingChange */

let pagesShown = 1;
const history = resource(load, {
  stamp: () => [pagesShown, live.inbox?.rooms.filter(({ in_play }) => in_play).map(({ id }) => id)],
});

start(() => keepDrawn(draw));

async function load() {
  const { items, hasMore } = session()
    ? await firstPages(pagesShown, (cursor) => client.listMatches({ cursor }))
    : { items: [], hasMore: false };
  const matches = items.map((match) => withoutQuitters(match, match.quitters));
  return { matches, changes: await changesSince(matches.at(-1)), hasMore };
}

/** By match. @param {Summary} [oldest] */
async function changesSince(oldest) {
  /** @type {Map<string, RatingChange>} */
  const changes = new Map();
  if (!oldest) return changes;
  for await (const change of client.pages((cursor) => client.listOwnRatingChanges({ cursor }))) {
    if (Date.parse(change.ended_at) < Date.parse(oldest.started_at)) break;
    changes.set(change.match_id, change);
  }
  return changes;
}

function draw() {
  const { value, problem } = history.read();
  const rows = value?.matches.map((match) => row(match, value.changes.get(match.id)));
  const empty = [h("p", null, t("history.empty")), link(t("home.own"), "/", { "data-look": "primary" })];
  showPage(
    t("history.title"),
    problemNote(problem, history.refresh),
    rows && (rows.length ? h("section.panel", null, h("ul.list", null, rows)) : h("section.panel.stack", null, empty)),
    value?.hasMore && button(t("more"), () => (pagesShown++, draw())),
  );
}

/** @param {Summary} match @param {number | null} you */
function company({ rules, seats }, you) {
  const names = seatNames(seats, you);
  if (!rules.teams) return names.filter((_, seat) => seat !== you).join(", ");
  const [one, other] = sides(rules).map((side) => jointName(side, names));
  return t("team.versus", { one, other });
}

/** @param {Summary} match @param {RatingChange} [change] */
function row(match, change) {
  const you = match.your_seats.length === 1 ? match.your_seats[0] : null;
  const away = you === null ? null : match.seats[you].away;
  const canReturn = !hasEnded(match) && away !== "removed";
  const title = hasEnded(match) ? outcome(match, you) : t("history.playing");
  const details = [dateAndTime(match.started_at), company(match, you)];
  const href = canReturn ? `/play/${match.room_id}` : `/replay/${match.id}`;
  const absence = away === "removed" ? "removed" : canReturn ? "return" : "away";
  const hasWon = you !== null && match.winners.includes(you);
  const isForfeit = hasEnded(match) && away !== "removed" && match.scorecard.at(-1)?.durak === you;
  const text = h(
    "span.grow",
    null,
    h("span.name", null, title),
    away && !hasWon && h("small", null, (isForfeit && resignation(match, you)) || t(`history.${absence}`)),
    h("small", null, details.join(" · ")),
    h("small", null, briefRules(match.rules)),
  );
  const other = match.seats.find(({ seat, player }) => player && !match.your_seats.includes(seat));
  const emblem = other?.player ? playerAvatar(other.player) : h("span.emblem", null, icon(match.mode));
  return h("li", { key: match.id }, h("a", { href }, emblem, text, change && gain(change), icon("next")));
}
