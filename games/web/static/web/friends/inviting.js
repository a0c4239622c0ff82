// Inviting a friend to a table.

import { client } from "../api/client.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { personRow, presence } from "./rows.js";
import { accepted, knownFriends } from "./standing.js";

/** @typedef {import("./standing.js").Friend} Friend */

const MOST_SHOWN = 3;

/** Whom this tab has invited to the room. @param {string} roomId @returns {string[]} */
const invitedTo = (roomId) => recall(`invited:${roomId}`, sessionStorage) ?? [];

/** @param {string} roomId @param {string[]} ids */
const keepInvited = (roomId, ids) => remember(`invited:${roomId}`, ids, sessionStorage);

/** @param {string} roomId @param {Person} player */
async function invite(roomId, player) {
  await client.inviteFriend(roomId, { player_id: player.id });
  keepInvited(roomId, [...invitedTo(roomId), player.id]);
}

/** Open a table for two, and go to its lobby. @param {Person} player */
export async function playWith(player) {
  const room = await client.createRoom({ mode: "online", preset: "duel" });
  try {
    await invite(room.id, player);
  } catch (error) {
    await client.vacateSeat(room.id, room.host); // or an empty table would be left behind
    throw error;
  }
  location.assign(`/play/${room.id}`);
  await new Promise(() => {}); // until the page goes, a second press would open a second table
}

/** The lobby's list of friends who could come. @param {Room} room @param {() => unknown} redraw */
export function friendsToInvite(room, redraw) {
  if (!room.invite) return null;
  const isSeated = (/** @type {string} */ id) => room.seats.some(({ player }) => player?.id === id);
  // Sitting down spends an invitation, so somebody who then leaves can be asked again.
  const invited = invitedTo(room.id).filter((id) => !isSeated(id));
  keepInvited(room.id, invited);
  const row = (/** @type {Friend} */ { player, online }) =>
    personRow(
      player,
      presence(online),
      invited.includes(player.id)
        ? h("span.verdict", { role: "status" }, t("friend.invited"))
        : button(t("friend.invite"), () => invite(room.id, player).then(redraw), {
            "aria-description": player.name,
          }),
    );
  const friends = accepted(knownFriends(redraw) ?? []).filter(({ player }) => !isSeated(player.id));
  if (!friends.length || room.seats.every(({ player, bot }) => player || bot)) return null;
  const rows = friends.map(row);
  return h(
    "section.panel",
    { key: "friends" },
    h("h2", null, t("friends.title")),
    h("ul.list", null, rows.slice(0, MOST_SHOWN)),
    rows.length > MOST_SHOWN &&
      h("details", null, h("summary", null, t("more")), h("ul.list", null, rows.slice(MOST_SHOWN))),
  );
}
