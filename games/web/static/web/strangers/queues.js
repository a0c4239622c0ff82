// The queues of quick match, as the player picks among them.

import { named, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { choices } from "../ui/controls.js";

/** @typedef {import("../durak-client/schema.js").Queue} Queue */

/** One that staff have added goes by its own name. @param {string} name */
export const queueName = (name) => named("queue", name);

/** The one picked last, unless it has been retired. @param {Queue[]} queues
 * @returns {Queue | undefined} */
export const usualQueue = (queues) =>
  queues.find(({ name }) => name === recall("queue")) ?? queues[0];

/** @param {Queue[]} queues @param {string | undefined} chosen @param {(name: string) => unknown} choose */
export function queuePicker(queues, chosen, choose) {
  return choices(
    t("queue"),
    queues.map(({ name }) => [name, queueName(name)]),
    chosen ?? "",
    (name) => {
      remember("queue", name);
      return choose(name);
    },
    "segments.untitled",
  );
}
