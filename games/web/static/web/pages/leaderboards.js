// /leaderboards: the best in each queue, by rating or by a season's points, or those around oneself.

import { client } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { addTexts, t } from "../lib/i18n.js";
import { queuePicker, usualQueue } from "../strangers/queues.js";
import { rankedRow } from "../strangers/ranking.js";
import { currentSeason, isSeason, seasonPicker } from "../strangers/seasons.js";
import { button, checkbox, choices, icon } from "../ui/controls.js";
import { showNotice, showPage, start } from "../ui/page.js";

/** @typedef {import("../durak-client/schema.js").RankedPlayerPage} Board */
/** @typedef {import("../durak-client/schema.js").Standing} Standing */

/** @type {import("../strangers/queues.js").Queue[]} */
let queues = [];
/** With no season, it is by rating. */
let wanted = { queue: "", season: "", isAroundMe: false };
/** Null until it is fetched. @type {Board | null} */
let board = null;
/** @type {Standing | null} */
let standing = null;
/** The player's own row in the season. @type {Board["results"][number] | undefined} */
let seasonRow;

start(async () => {
  [{ results: queues }] = await Promise.all([client.listQueues(), ensureGuest(null), addTexts("leaders")]);
  const [named, season = ""] = location.hash.slice(1).split("/");
  const queue = queues.find(({ name }) => name === named) ?? usualQueue(queues);
  if (!queue) return showNotice(t("leaders.title"), t("leaders.empty"));
  await load({ queue: queue.name, season: isSeason(season) && queue.name === named ? season : "" });
});

/** @param {Partial<typeof wanted>} change */
async function load(change) {
  [wanted, board] = [{ ...wanted, ...change }, null];
  history.replaceState(null, "", `#${wanted.queue}${wanted.season && `/${wanted.season}`}`);
  draw();
  await fetchMore();
  if (wanted.isAroundMe) document.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

async function fetchMore() {
  const [asked, earlier] = [wanted, board];
  const around = asked.isAroundMe && !earlier ? "me" : undefined;
  const cursor = earlier?.next_cursor ?? undefined;
  const season = asked.season || undefined;
  const [page, own, near] = await Promise.all([
    client.listLeaderboard(asked.queue, { around, cursor, season }),
    standing?.queue === asked.queue ? standing : client.getStanding(asked.queue),
    season && !earlier ? client.listLeaderboard(asked.queue, { around: "me", season }) : null,
  ]);
  if (asked !== wanted) return;
  standing = own;
  if (near) seasonRow = near.results.find(({ player }) => player.id === session()?.player.id);
  board = { ...page, results: [...(earlier?.results ?? []), ...page.results] };
  draw();
}

/** @param {Standing} own */
function ownStanding({ rank, rating, needs }) {
  if (rank) return h("p", null, t("leaders.own", { rank, rating }));
  const steps = [
    needs.account && h("a", { href: "/account" }, t("leaders.need.account")),
    needs.matches > 0 && t("leaders.need.matches", { n: needs.matches }),
    needs.known_opponents > 0 && t("leaders.need.known_opponents", { n: needs.known_opponents }),
    needs.recent_match && t("leaders.need.recent_match"),
  ].filter(Boolean);
  if (!steps.length) return h("p", null, t("leaders.absent"));
  return [
    h("p", null, t("leaders.absent"), " ", t("leaders.needs")),
    h("ul.needs", null, steps.map((step) => h("li", null, step))),
    needs.known_opponents > 0 && h("p.note", null, t("leaders.known")),
  ];
}

function ownSeason() {
  const { rank, points } = seasonRow ?? {};
  return h("p", null, rank ? t("season.own", { rank, n: points ?? 0 }) : t("leaders.absent"));
}

function draw() {
  const { queue, season, isAroundMe } = wanted;
  const player = session()?.player;
  showPage(
    t("leaders.title"),
    h(
      "section.panel.stack",
      null,
      queuePicker(queues, queue, (queue) => load({ queue })),
      choices(
        t("leaders.by"),
        [[false, t("leaders.by.rating")], [true, t("leaders.by.season")]],
        Boolean(season),
        (bySeason) => load({ season: bySeason ? currentSeason() : "" }),
        "segments.untitled",
      ),
      season ? seasonPicker(season, (season) => load({ season })) : null,
      h("div.remark", { role: "status" }, season ? board && ownSeason() : standing?.queue === queue && ownStanding(standing)),
      checkbox(t("leaders.around"), isAroundMe, (isAroundMe) => load({ isAroundMe })),
      board?.results.length === 0
        ? !isAroundMe && h("p.nothing", null, icon("score"), t("leaders.empty"))
        : h("ul.list.leaders", { "aria-busy": !board }, board?.results.map((row) => rankedRow(row, row.points ?? row.rating))),
      board?.next_cursor && button(t("more"), fetchMore),
      season ? h("p.note", null, t("season.how")) : null,
      player && h("p.note", null, h("a", { href: `/players/${player.id}` }, t("profile.own"))),
      h("p.note", null, h("a", { href: "/tournaments" }, t("leaders.tournaments"))),
    ),
  );
}
