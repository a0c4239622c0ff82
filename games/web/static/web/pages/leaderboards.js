// /leaderboards: the best in each queue, or those around oneself.

import { client } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { addTexts, shownName, t } from "../lib/i18n.js";
import { queuePicker, usualQueue } from "../strangers/queues.js";
import { playerAvatar } from "../ui/avatar.js";
import { button, checkbox, icon } from "../ui/controls.js";
import { showNotice, showPage, start } from "../ui/page.js";

/** @typedef {import("../durak-client/schema.js").RankedPlayerPage} Board */
/** @typedef {import("../durak-client/schema.js").Standing} Standing */

/** @type {import("../strangers/queues.js").Queue[]} */
let queues = [];
let wanted = { queue: "", isAroundMe: false };
/** Null until it is fetched. @type {Board | null} */
let board = null;
/** @type {Standing | null} */
let standing = null;

start(async () => {
  [{ results: queues }] = await Promise.all([client.listQueues(), ensureGuest(null), addTexts("leaders")]);
  const queue = queues.find(({ name }) => `#${name}` === location.hash) ?? usualQueue(queues);
  if (!queue) return showNotice(t("leaders.title"), t("leaders.empty"));
  await load({ queue: queue.name });
});

/** @param {Partial<typeof wanted>} change */
async function load(change) {
  [wanted, board] = [{ ...wanted, ...change }, null];
  history.replaceState(null, "", `#${wanted.queue}`);
  draw();
  await fetchMore();
  if (wanted.isAroundMe) document.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

async function fetchMore() {
  const [asked, earlier] = [wanted, board];
  const around = asked.isAroundMe && !earlier ? "me" : undefined;
  const cursor = earlier?.next_cursor ?? undefined;
  const [page, own] = await Promise.all([
    client.listLeaderboard(asked.queue, { around, cursor }),
    standing?.queue === asked.queue ? standing : client.getStanding(asked.queue),
  ]);
  if (asked !== wanted) return;
  standing = own;
  board = { ...page, results: [...(earlier?.results ?? []), ...page.results] };
  draw();
}

/** @param {Board["results"][number]} ranked */
function row({ rank, player, rating, matches }) {
  return h(
    "li",
    { key: player.id, "aria-current": player.id === session()?.player.id ? "true" : null },
    h(
      "a",
      { href: `/players/${player.id}` },
      h("span.rank", { "data-rank": rank }, rank),
      playerAvatar(player),
      h(
        "span.grow",
        null,
        h("span.name", null, shownName(player.name)),
        h("small", null, t("matches", { n: matches })),
      ),
      h("b.figure", null, rating),
    ),
  );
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

function draw() {
  const { queue, isAroundMe } = wanted;
  const player = session()?.player;
  showPage(
    t("leaders.title"),
    h(
      "section.panel.stack",
      null,
      queuePicker(queues, queue, (queue) => load({ queue })),
      h("div.remark", { role: "status" }, standing?.queue === queue && ownStanding(standing)),
      checkbox(t("leaders.around"), isAroundMe, (isAroundMe) => load({ isAroundMe })),
      board?.results.length === 0
        ? !isAroundMe && h("p.nothing", null, icon("score"), t("leaders.empty"))
        : h("ul.list.leaders", { "aria-busy": !board }, board?.results.map(row)),
      board?.next_cursor && button(t("more"), fetchMore),
      player && h("p.note", null, h("a", { href: `/players/${player.id}` }, t("profile.own"))),
    ),
  );
}
