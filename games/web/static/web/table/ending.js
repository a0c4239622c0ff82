// Why someone is not, or is no longer, at a table.

import { client, unless } from "../api/client.js";
import { hasEnded, isReady } from "../api/rooms.js";
import { session } from "../api/store.js";
import { named, t } from "../lib/i18n.js";
import { link } from "../ui/controls.js";
import { showNotice } from "../ui/page.js";

/** @param {string} roomId
 * @param {string} reason a socket's, or why the room would not open
 * @param {Room} [room] as it was last seen */
export async function explainEnding(roomId, reason, room) {
  // The refusal says why, and until when.
  if (reason === "banned") await client.getMe();
  // This one raises the banner that offers to sign in.
  if (reason === "unauthenticated" && session()) await client.getMe().catch(unless(reason));
  const hasLostSeat = session() && ["no_seat", "never_seated", "barred"].includes(reason);
  const cause = (hasLostSeat && (await causeInMatch(roomId))) || reason;
  if (cause !== "no_seat" || !room?.listed) return showNotice(t("sorry"), named("ended", cause));
  const wasSlow = room.ready_by && !isReady(room);
  const text = t(wasSlow ? "ended.not_ready" : "ended.no_seat");
  showNotice(t("sorry"), text, link(t("watch.others"), "/tables"));
}

/** What the player's latest match in the room says of their seat. @param {string} roomId */
async function causeInMatch(roomId) {
  const page = await client.listMatches({ room: roomId }).catch(unless("invalid", "unauthenticated"));
  if (!page?.results.length) return null;
  const match = await client.getMatch(page.results[0].id);
  const away = match.seats.find(({ player }) => player?.id === session()?.player.id)?.away;
  return away === "removed" || (away === "left" && !hasEnded(match)) ? away : null;
}
