// The front page's first panel: pick a queue, then wait in it.

import { client } from "../api/client.js";
import { announcements, live, redraw, resource, secondsUntil } from "../api/live.js";
import { session } from "../api/store.js";
import { knownFriends } from "../friends/standing.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { canAskToNotify } from "../ui/alarm.js";
import { playerAvatar } from "../ui/avatar.js";
import { clock, clockText } from "../ui/clock.js";
import { backToMatch, button, icon, primary } from "../ui/controls.js";
import { problemNote } from "../ui/problems.js";
import { duration, variantName } from "../ui/rule-words.js";
import { coolingDownUntil, metTooOften } from "./conduct.js";
import { onceIntroduced } from "./introduction.js";
import { queueName, queuePicker, usualQueue } from "./queues.js";
import { quick, startSearch, takeBots } from "./search.js";

const COUNT_AGAIN_SECONDS = 10;

const queueList = resource(async () => (await client.listQueues()).results, {
  stamp: () => [live.inbox?.ticket?.status, announcements().maintenance],
  every: () => COUNT_AGAIN_SECONDS,
});
const chosenQueue = () => usualQueue(queueList.read().value ?? []);
const standing = resource(
  async () => {
    const queue = chosenQueue();
    return session() && queue ? client.getStanding(queue.name) : null;
  },
  { stamp: () => chosenQueue()?.name },
);

export function playNow() {
  const { value: queues, problem } = queueList.read();
  return h(
    "section.panel.stack.play-now",
    { key: "now", "aria-label": t("play_now") },
    quick.match ? waiting(quick.match) : queues?.length !== 0 && choosing(queues),
    h("div.remark", { role: "status" }, remark(), !queues && problemNote(problem, queueList.refresh)),
    h(
      "nav",
      { "aria-label": t("strangers") },
      h("a", { href: "/tables" }, icon("online"), t("tables.title")),
      h("a", { href: "/leaderboards" }, icon("score"), t("leaders.title")),
    ),
  );
}

/** @param {import("./queues.js").Queue[] | null} queues null until they are fetched */
function choosing(queues) {
  const queue = chosenQueue();
  const about = queue && [
    variantName(queue.rules),
    t("rule.clock", { time: duration(queue.turn_seconds) }),
    queue.waiting ? t("queue.waiting", { n: queue.waiting }) : t("rated"),
  ];
  const play = async () => {
    if (!queues) await queueList.refresh();
    const chosen = chosenQueue();
    return chosen && onceIntroduced(() => startSearch(chosen.name));
  };
  const own = standing.read().value;
  const isRated = own && own.queue === queue?.name && own.matches > 0;
  const ownLine = isRated && t(own.rank ? "standing.ranked" : "standing", { rating: own.rating, rank: own.rank ?? 0 });
  const isHeldBack = announcements().maintenance || cooldownLeft() > 0;
  return [
    primary([icon("play"), t("play_now")], play, { "aria-disabled": isHeldBack }),
    h(
      "div.queues",
      null,
      queues && queuePicker(queues, queue?.name, redraw),
      h("p.note", null, about?.join(" · ")),
      ownLine && h("p.note", null, h("a", { href: `/leaderboards#${own.queue}` }, ownLine)),
    ),
    queue?.rules.teams && h("div.row", null, button(t("partner.pick"), () => withPartner(queue.name))),
  ];
}

/** @param {string} queue */
async function withPartner(queue) {
  const { pickPartner } = await import("../friends/partner.js");
  pickPartner((partnerId) => onceIntroduced(() => startSearch(queue, partnerId)));
}

/** @param {import("../durak-client/index.js").QuickMatch} match */
function waiting(match) {
  const { ticket } = match.search;
  const waited = match.secondsWaited();
  const player = session()?.player;
  const partnerId = ticket?.partner_id;
  const partner = partnerId ? knownFriends()?.find((each) => each.player.id === partnerId) : null;
  const about = [queueName(ticket?.queue ?? ""), partner && t("partner.is", { name: partner.player.name })];
  const isOffline = live.inbox && !live.isConnected;
  const title = isOffline ? "search.offline" : ticket?.awaits_partner ? "partner.awaited" : "search.title";
  const askToNotify = () => Notification.requestPermission().then(redraw);
  return [
    h(
      "div.searching",
      null,
      player && h("span.radar", null, playerAvatar(player)),
      h(
        "div.grow",
        { role: "status" },
        h("h2", null, t(title)),
        h("p.note", null, about.filter(Boolean).join(" · ")),
      ),
      h("span.waited", { role: "timer" }, waited !== null && clockText(Math.floor(waited))),
    ),
    h(
      "div.row",
      null,
      button(t("cancel"), () => match.cancel()),
      button(t("search.bots"), takeBots, { "aria-disabled": ticket?.bots_after === 0 }),
    ),
    h(
      "p.note",
      null,
      partnerId && `${t(ticket.bots_after === 0 ? "partner.bots" : "partner.warning")} `,
      t("search.note"),
      canAskToNotify() && [" ", h("button.plain", { onclick: askToNotify }, t("search.notify"))],
    ),
    metTooOften(({ id }) => id !== partnerId),
  ];
}

function cooldownLeft() {
  const until = coolingDownUntil();
  return until ? secondsUntil(until) : 0;
}

function remark() {
  const { match, refusal, news, otherRoom } = quick;
  const wait = !match && cooldownLeft();
  const isTold = refusal && ["maintenance", "cooling_down"].includes(refusal.code);
  return [
    news ? [h("p", null, news), otherRoom && backToMatch(otherRoom)] : !isTold && problemNote(refusal),
    !news && announcements().maintenance && h("p", null, t("maintenance.no_matches")),
    wait ? h("p", null, t("cooldown.left"), " ", clock(wait)) : null,
  ];
}
