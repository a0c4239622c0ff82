// Inviting a friend to a table.

import { client } from "../api/client.js";
import { live, redraw } from "../api/live.js";
import { isFree, leave } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { personRow, presence } from "./rows.js";
import { accepted, knownFriends } from "./standing.js";

/** @typedef {import("./standing.js").Friend} Friend */

const MOST_SHOWN = 3;

/** Sent from this page, and not yet in the inbox. One that is held back never is. @type {Set<string>} */
const justInvited = new Set();

/** @param {string} roomId @param {Person} player */
function isInvited(roomId, { id }) {
  const isOut = live.inbox?.invited.some((each) => each.room_id === roomId && each.player_id === id);
  if (isOut) justInvited.delete(id);
  return isOut || justInvited.has(id);
}

/** @param {string} roomId @param {Person} player */
async function invite(roomId, player) {
  await client.inviteFriend(roomId, { player_id: player.id });
  justInvited.add(player.id);
  redraw();
}

/** Go to the table that waits for these two, or else open one. @param {Person} player */
export async function playWith(player) {
  const theirs = live.inbox?.invitations.find(({ from }) => from.id === player.id);
  location.assign(`/play/${theirs?.room_id ?? (await tableFor(player))}`);
  await new Promise(() => {}); // until the page goes, a second press would start afresh
}

/** @param {Person} player */
async function tableFor(player) {
  const own = (await client.listRooms()).results.filter((room) => room.invite && !room.listed);
  const shared = own.find(({ seats }) => seats.some((seat) => seat.player?.id === player.id));
  if (shared) return shared.id;
  const opened = recall(`table_for:${player.id}`, sessionStorage);
  const waiting = own.find(({ id, seats }) => seats.some(isFree) && (id === opened || isInvited(id, player)));
  const room = waiting ?? (await client.createRoom({ mode: "online", preset: "duel" }));
  remember(`table_for:${player.id}`, room.id, sessionStorage);
  try {
    await invite(room.id, player);
  } catch (error) {
    if (!waiting) await leave(room); // or an empty table would be left behind
    throw error;
  }
  return room.id;
}

/** The lobby's list of friends who could come. @param {Room} room */
export function friendsToInvite(room) {
  if (!room.invite) return null;
  const isSeated = (/** @type {string} */ id) => room.seats.some(({ player }) => player?.id === id);
  const row = (/** @type {Friend} */ { player, online }) =>
    personRow(
      player,
      presence(online),
      isInvited(room.id, player)
        ? h("span.verdict", { role: "status" }, t("friend.invited"))
        : button(t("friend.invite"), () => invite(room.id, player), {
            "aria-description": player.name,
          }),
    );
  const friends = accepted(knownFriends() ?? []).filter(({ player }) => !isSeated(player.id));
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
