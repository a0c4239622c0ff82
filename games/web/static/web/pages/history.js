// /history: the player's matches, each leading to its replay.

import { client, unless } from "../api/client.js";
import { hasEnded, withoutQuitters } from "../api/rooms.js";
import { sides } from "../api/sides.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { dateAndTime, t } from "../lib/i18n.js";
import { playerAvatar } from "../ui/avatar.js";
import { button, icon } from "../ui/controls.js";
import { showNotice, showPage, start } from "../ui/page.js";
import { briefRules } from "../ui/rule-words.js";
import { jointName, outcome, seatNames } from "../ui/words.js";

/** @type {Summary[]} */
const matches = [];

start(() => load());

/** @param {string} [cursor] */
async function load(cursor) {
  const page = session() && (await client.listMatches({ cursor }).catch(unless("unauthenticated")));
  matches.push(...(page?.results ?? []).map((match) => withoutQuitters(match, match.quitters)));
  if (!matches.length) return showNotice(t("history.title"), t("history.empty"));
  const next = page?.next_cursor;
  showPage(
    t("history.title"),
    h("section.panel", null, h("ul.list", null, matches.map(row))),
    next && button(t("more"), () => load(next)),
  );
}

/** @param {Summary} match @param {number | null} you */
function company({ rules, seats }, you) {
  const names = seatNames(seats, you);
  if (!rules.teams) return names.filter((_, seat) => seat !== you).join(", ");
  const [one, other] = sides(rules).map((side) => jointName(side, names));
  return t("team.versus", { one, other });
}

/** @param {Summary} match */
function row(match) {
  const you = match.your_seats.length === 1 ? match.your_seats[0] : null;
  const away = you === null ? null : match.seats[you].away;
  const canReturn = !hasEnded(match) && away !== "removed";
  const title = hasEnded(match) ? outcome(match, you) : t("history.playing");
  const details = [dateAndTime(match.started_at), company(match, you)];
  const href = canReturn ? `/play/${match.room_id}` : `/replay/${match.id}`;
  const absence = away === "removed" ? "removed" : canReturn ? "return" : "away";
  const hasWon = you !== null && match.winners.includes(you);
  const text = h(
    "span.grow",
    null,
    h("span.name", null, title),
    away && !hasWon && h("small", null, t(`history.${absence}`)),
    h("small", null, details.join(" · ")),
    h("small", null, briefRules(match.rules)),
  );
  const other = match.seats.find(({ seat, player }) => player && !match.your_seats.includes(seat));
  const emblem = other?.player ? playerAvatar(other.player) : h("span.emblem", null, icon(match.mode));
  return h("li", { key: match.id }, h("a", { href }, emblem, text, icon("next")));
}
