// The latest moves. Events are kept and not their words, so that a name is always the current one.

import { all, client } from "../api/client.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { narrate, seatNames } from "../ui/words.js";

/** @typedef {import("./game.js").Game} Game */

export const MOST_LOGGED = 60;
const MOST_SPOKEN = 6;

/** For screen readers. @param {Game} game */
export const spokenLog = (game) =>
  h("div.unseen", { role: "log" }, lines(game, game.log.slice(-MOST_SPOKEN), "p"));

/** The page may have been opened late, so the list begins with what the server has.
 * @param {Game} game */
export async function openLog(game) {
  if (!game.match) return;
  const { id, seq } = game.match;
  const isPast = (/** @type {MatchEvent} */ event) => event.seq <= seq;
  const earlier = game.isWatching ? game.log.filter(isPast) : await eventsUpTo(id, seq);
  openDialog(t("log"), () => {
    const events =
      game.match?.id === id
        ? [...earlier, ...game.log.filter((event) => event.seq > seq)]
        : game.log;
    return h("ul.lines", null, lines(game, events.toReversed(), "li"));
  });
}

/** What a page that is opened in mid-bout has missed, where the table shows more than a view has.
 * @param {Match} match @param {MatchEvent[]} heard */
export async function missedEvents({ id, seq, rules, hand }, heard) {
  const isNeeded = hand.table.length > 0 && (rules.show_trump || rules.throw_order === "open");
  return isNeeded ? eventsUpTo(id, seq - heard.length) : [];
}

/** @param {string} matchId @param {number} seq */
async function eventsUpTo(matchId, seq) {
  const after = Math.max(0, seq - MOST_LOGGED);
  const stored = await all((cursor) => client.listEvents(matchId, { after, cursor }));
  return stored.filter((event) => event.seq <= seq);
}

/** @param {Game} game @param {MatchEvent[]} events @param {string} tag */
function lines({ match, you }, events, tag) {
  const names = seatNames(match?.seats ?? []);
  return events.map((event) => h(tag, { key: event.seq }, narrate(event, names, you)));
}
