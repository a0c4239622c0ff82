// /tournaments/{id}: its countdown, the way into its matches, and its standings.

import { client, firstPages, unless } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { announcements, live, resource, secondsUntil } from "../api/live.js";
import { session } from "../api/store.js";
import { invitationsPanel } from "../friends/news.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { rankedRow } from "../strangers/ranking.js";
import { quick } from "../strangers/search.js";
import { enterUnasked, entryControls } from "../tournaments/entering.js";
import { phaseOf, when } from "../tournaments/words.js";
import { clock } from "../ui/clock.js";
import { button, icon, iconLink, link } from "../ui/controls.js";
import { keepDrawn, showNotice, showPage, start } from "../ui/page.js";
import { problemNote } from "../ui/problems.js";
import { duration, ruleChips } from "../ui/rule-words.js";

/** @typedef {import("../durak-client/schema.js").TournamentStanding} Standing */

/** @type {Record<string, number | undefined>} */
const LOOK_AGAIN_SECONDS = { upcoming: 15, running: 5, closing: 3 };
const DAY_SECONDS = 86_400;

const id = addressed();
let pages = 1;
/** @type {Tournament} */
let tournament;

const latest = resource(
  async () => {
    const [fetched, board] = await Promise.all([
      client.getTournament(id),
      firstPages(pages, (cursor) => client.listStandings(id, { cursor })),
    ]);
    return { fetched, board };
  },
  {
    stamp: () => [live.inbox?.tournaments.find((each) => each.id === id), roomsInPlay(), announcements().maintenance],
    every: () => LOOK_AGAIN_SECONDS[phaseOf(tournament)] ?? 0,
  },
);
const roomsInPlay = () => live.inbox?.rooms.filter(({ in_play }) => in_play).map((room) => room.id) ?? [];
const ownRoom = resource(
  async () => {
    const rooms = roomsInPlay().length ? (await client.listRooms()).results : [];
    return rooms.find((room) => room.tournament === id && room.in_play)?.id;
  },
  { stamp: roomsInPlay },
);

live.listensWhenHidden = quick.isOnShow = true;
start(async () => {
  await ensureGuest(null);
  const found = await client.getTournament(id).catch(unless("not_found"));
  if (!found) return showNotice(t("tournament"), t("tournament.missing"), allTournaments());
  tournament = found;
  keepDrawn(draw);
});

const allTournaments = () => link(t("tournaments.all"), "/tournaments");

function draw() {
  const { value, problem } = latest.read();
  tournament = value?.fetched ?? tournament;
  const { title, rules, turn_seconds, pass_seconds } = tournament;
  const focused = document.activeElement;
  showPage(
    t("tournament"),
    h(
      "section.panel.stack.tournament",
      null,
      h("h2", null, h("bdi", null, title)),
      timing(),
      entryControls(tournament, ownRoom.read().value ?? undefined, latest.refresh),
    ),
    invitationsPanel(),
    h(
      "section.panel",
      { key: "standings" },
      h("h2", null, t(tournament.status === "finished" ? "tournament.final" : "tournament.standings")),
      h("p.note", null, t("players", { n: tournament.players })),
      problemNote(problem, latest.refresh),
      value && standings(value.board.items),
      value?.board.hasMore && button(t("more"), () => (pages++, latest.refresh())),
    ),
    h(
      "section.panel.stack",
      { key: "rules" },
      ruleChips(rules, turn_seconds, pass_seconds),
      h("p.note", null, t("tournament.how")),
      h("p.note", null, t("tournament.scoring")),
    ),
    allTournaments(),
  );
  keepFocus(focused);
  enterUnasked(tournament);
}

/** A row loses the focus when it changes places, and a button when it is replaced.
 * @param {Element | null} focused */
function keepFocus(focused) {
  if (!focused || focused === document.activeElement) return;
  const next = focused.isConnected ? focused : document.querySelector(".tournament .remark");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

function timing() {
  const phase = phaseOf(tournament);
  const { starts_at, ends_at } = tournament;
  const minutes = Math.round((Date.parse(ends_at) - Date.parse(starts_at)) / 60_000);
  const lasting = phase === "upcoming" && ` · ${duration(minutes * 60)}`;
  // The server's clock stops for maintenance.
  if (phase === "running" && announcements().maintenance) return h("p", null, t("tournament.paused"));
  const left = phase === "upcoming" ? secondsUntil(starts_at) : phase === "running" && secondsUntil(ends_at);
  const label = t(phase === "upcoming" ? "tournament.starts_in" : "tournament.ends_in");
  return [
    h("p.note", null, when(tournament), lasting),
    left !== false && left < DAY_SECONDS && h("p.countdown", null, label, " ", clock(left)),
  ];
}

/** The player's own row follows, if it is further down. @param {Standing[]} rows */
function standings(rows) {
  const [{ me }, player] = [tournament, session()?.player];
  const isBelow = me?.rank && player && !rows.some((row) => row.player.id === player.id);
  const own = isBelow ? [{ ...me, rank: me.rank ?? 0, player, room_id: null }] : [];
  if (!rows.length) return h("p.nothing", null, icon("score"), t("tournament.empty"));
  const isWatched = rows.some(({ room_id }) => room_id);
  return h("ul.list.leaders.standings", { "data-watched": isWatched }, [...rows, ...own].map(row));
}

/** @param {Standing} standing */
function row(standing) {
  const { room_id, player, points } = standing;
  const isOwn = room_id && roomsInPlay().includes(room_id);
  const label = t("tournament.watch", { name: player.name });
  return rankedRow(standing, points, room_id && !isOwn && iconLink("eye", label, `/watch/${room_id}`));
}
