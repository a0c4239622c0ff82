// The front page's first panel: pick a queue, then wait in it.

import { client } from "../api/client.js";
import { session } from "../api/store.js";
import { knownFriends } from "../friends/standing.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { canAskToNotify } from "../ui/alarm.js";
import { playerAvatar } from "../ui/avatar.js";
import { clockText } from "../ui/clock.js";
import { backToMatch, button, icon, primary } from "../ui/controls.js";
import { duration, variantName } from "../ui/rule-words.js";
import { queueName, queuePicker, usualQueue } from "./queues.js";
import { quick, startSearch, takeBots } from "./search.js";

/** Null until they are fetched. @type {import("./queues.js").Queue[] | null} */
let queues = null;

export async function loadQueues() {
  queues = (await client.listQueues()).results;
}

/** @param {() => void} draw */
export function playNow(draw) {
  return h(
    "section.panel.stack.play-now",
    { key: "now", "aria-label": t("play_now") },
    quick.match ? waiting(quick.match, draw) : queues?.length !== 0 && choosing(draw),
    h("div.remark", { role: "status" }, remark()),
    h(
      "nav",
      { "aria-label": t("strangers") },
      h("a", { href: "/tables" }, icon("online"), t("tables.title")),
      h("a", { href: "/leaderboards" }, icon("score"), t("leaders.title")),
    ),
  );
}

/** @param {() => void} draw */
function choosing(draw) {
  const queue = usualQueue(queues ?? []);
  const about = queue && [
    variantName(queue.rules),
    t("rule.clock", { time: duration(queue.turn_seconds) }),
    queue.waiting ? t("queue.waiting", { n: queue.waiting }) : t("rated"),
  ];
  const play = async () => {
    if (!queues) await loadQueues();
    const chosen = usualQueue(queues ?? []);
    return chosen ? startSearch(chosen.name) : draw();
  };
  return [
    primary([icon("play"), t("play_now")], play),
    h(
      "div.queues",
      null,
      queues && queuePicker(queues, queue?.name, draw),
      h("p.note", null, about?.join(" · ")),
    ),
    queue?.rules.teams && h("div.row", null, button(t("partner.pick"), () => withPartner(queue.name))),
  ];
}

/** @param {string} queue */
async function withPartner(queue) {
  const { pickPartner } = await import("../friends/partner.js");
  pickPartner((partnerId) => startSearch(queue, partnerId));
}

/** @param {import("../durak-client/index.js").QuickMatch} match @param {() => void} draw */
function waiting(match, draw) {
  const { ticket } = match.search;
  const waited = match.secondsWaited();
  const player = session()?.player;
  const partnerId = ticket?.partner_id;
  const partner = partnerId ? knownFriends(draw)?.find((each) => each.player.id === partnerId) : null;
  const about = [queueName(ticket?.queue ?? ""), partner && t("partner.is", { name: partner.player.name })];
  const askToNotify = () => Notification.requestPermission().then(draw);
  return [
    h(
      "div.searching",
      null,
      player && h("span.radar", null, playerAvatar(player)),
      h(
        "div.grow",
        { role: "status" },
        h("h2", null, t(ticket?.awaits_partner ? "partner.awaited" : "search.title")),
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
  ];
}

function remark() {
  const { news, otherRoom } = quick;
  return news && [h("p", null, news), otherRoom && backToMatch(otherRoom)];
}
