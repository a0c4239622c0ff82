// Why someone is not, or is no longer, at a table.

import { client, unless } from "../api/client.js";
import { hasEnded, isReady } from "../api/rooms.js";
import { session } from "../api/store.js";
import { named, t } from "../lib/i18n.js";
import { showNotice } from "../ui/page.js";
import { otherTables } from "./actions.js";

/** @param {string} roomId
 * @param {string} reason a socket's, or why the room would not open
 * @param {Room} [room] as it was last seen */
export async function explainEnding(roomId, reason, room) {
  // The refusal says why, and until when.
  if (reason === "banned") await client.getMe();
  // This one raises the banner that offers to sign in.
  if (reason === "unauthenticated" && session()) await client.getMe().catch(unless(reason));
  const hasLostSeat = session() && ["no_seat", "never_seated", "barred"].includes(reason);
  const cause = (hasLostSeat && (await causeInMatch(roomId, reason))) || reason;
  const wasSlow = cause === "no_seat" && room?.ready_by && !isReady(room);
  const shown = wasSlow ? (room.listed ? "not_ready" : "no_rematch") : cause;
  const isPublic = room?.listed || shown === "not_ready";
  showNotice(t("sorry"), named("ended", shown), (isPublic || room?.tournament) && otherTables(room));
}

/** What the player's latest match in the room says of their seat.
 * @param {string} roomId @param {string} reason */
async function causeInMatch(roomId, reason) {
  const page = await client.listMatches({ room: roomId }).catch(unless("invalid", "unauthenticated"));
  if (!page?.results.length) return null;
  const match = await client.getMatch(page.results[0].id);
  const away = match.seats.find(({ player }) => player?.id === session()?.player.id)?.away;
  if (away === "removed" || (away === "left" && !hasEnded(match))) return away;
  return reason === "never_seated" ? "no_seat" : null;
}
