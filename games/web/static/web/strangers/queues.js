// The queues of quick match, as the player picks among them.

import { client } from "../api/client.js";
import { announcements, live, resource } from "../api/live.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { choices } from "../ui/controls.js";

/** @typedef {import("../durak-client/schema.js").Queue} Queue */

const COUNT_AGAIN_SECONDS = 10;

export const queueList = resource(async () => (await client.listQueues()).results, {
  stamp: () => [live.inbox?.ticket?.status, announcements().maintenance],
  every: () => (location.pathname === "/" ? COUNT_AGAIN_SECONDS : 0),
  isPublic: true,
});

/** @param {string | null | undefined} name */
export const queueNamed = (name) => queueList.read().value?.find((queue) => queue.name === name);

/** Empty until the queues are fetched. One that has been retired goes by its name.
 * @param {{queue: string | null, tournament?: string | null}} game */
export function queueTitle({ queue, tournament }) {
  if (tournament) return t("tournament");
  return queueNamed(queue)?.title ?? (queueList.read().value && queue) ?? "";
}

/** The one picked last, unless it has been retired. @param {Queue[]} queues
 * @returns {Queue | undefined} */
export const usualQueue = (queues) =>
  queues.find(({ name }) => name === recall("queue")) ?? queues[0];

/** @param {Queue[]} queues @param {string | undefined} chosen @param {(name: string) => unknown} choose */
export function queuePicker(queues, chosen, choose) {
  return choices(
    t("queue"),
    queues.map(({ name, title, gated }) => [name, [title, gated && h("small", null, ` ${t("queue.gated")}`)]]),
    chosen ?? "",
    (name) => {
      remember("queue", name);
      return choose(name);
    },
    "segments.untitled",
  );
}
