// What holds the player back in quick match, said before it does.

import { client } from "../api/client.js";
import { live, resource } from "../api/live.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { dateAndTime, t } from "../lib/i18n.js";
import { duration } from "../ui/rule-words.js";

const standing = resource(async () => session() && client.getMatchmaking(), {
  stamp: () => [live.inbox?.ticket, live.inbox?.rooms.map(({ id, in_play }) => [id, in_play])],
});

export const recheckConduct = standing.refresh;

export const coolingDownUntil = () => standing.read().value?.cooling_down_until;

/** @param {"queue" | "tournament"} gate @param {string} key its name or id */
export const hasPass = (gate, key) => standing.read().value?.passes.some((pass) => pass[gate] === key);

/** Null while the next decline or quit would be forgiven. */
export function cooldownWarning() {
  const seconds = standing.read().value?.next_cooldown;
  return seconds ? t("cooldown.warning", { time: duration(seconds) }) : null;
}

/** @param {(player: Person) => boolean} matters */
export const metTooOften = (matters) =>
  standing
    .read()
    .value?.met_too_often.filter(({ player }) => matters(player))
    .map(({ player: { name }, until }) =>
      h("p.note", null, t("search.met_too_often", { name, when: dateAndTime(until) })),
    );
