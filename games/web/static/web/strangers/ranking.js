// A row of a leaderboard, or of a tournament's standings.

import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { shownName, t } from "../lib/i18n.js";
import { playerAvatar } from "../ui/avatar.js";

/** @param {{rank: number, player: Person, matches: number}} ranked @param {number} figure
 * @param {import("../lib/dom.js").Child} [control] */
export function rankedRow({ rank, player, matches }, figure, control) {
  return h(
    "li",
    { key: player.id, "aria-current": player.id === session()?.player.id ? "true" : null },
    h(
      "a",
      { href: `/players/${player.id}` },
      h("span.rank", { "data-rank": figure ? rank : null }, rank),
      playerAvatar(player),
      h(
        "span.grow",
        null,
        h("span.name", null, shownName(player.name)),
        h("small", null, t("matches", { n: matches })),
      ),
      h("b.figure", null, figure),
    ),
    control,
  );
}
