// Who the player's friends are, for any page that shows one. The list is fetched when it is first
// needed, and again when the inbox says that something about them has changed.

import { all, client, unless } from "../api/client.js";
import { watchInbox } from "../api/inbox.js";
import { session } from "../api/store.js";

/** @typedef {import("../durak-client/schema.js").Friend} Friend */

/** @type {Friend[] | null} */
let friends = null;
const changes = new EventTarget();
let latest = 0;
let isFollowing = false;

/** Friends and requests, or null until they are known.
 * @param {() => unknown} redraw is called at the next change, and asks again if it still cares */
export function knownFriends(redraw) {
  if (!isFollowing) follow();
  changes.addEventListener("change", redraw, { once: true });
  return friends;
}

function follow() {
  isFollowing = true;
  let heard = "";
  watchInbox(({ friend_requests, friends_online }) => {
    const news = JSON.stringify([friend_requests, friends_online]);
    if (news !== heard) refreshFriends();
    heard = news;
  });
  // The inbox does not tell of a request that was declined, nor of a friend who is away.
  document.addEventListener("visibilitychange", () => document.hidden || refreshFriends());
  refreshFriends();
}

export async function refreshFriends() {
  const request = ++latest;
  const fetching = session() && all((cursor) => client.listFriends({ cursor }));
  const found = await fetching?.catch(unless("unauthenticated", "banned"));
  if (request !== latest) return;
  friends = found ?? [];
  changes.dispatchEvent(new Event("change"));
}

/** Ask, or accept. @param {{id: string}} player */
export async function befriend({ id }) {
  const made = await client.befriend(id);
  await refreshFriends();
  return made;
}

/** Withdraw, decline, or end it. @param {Person} player */
export const unfriend = ({ id }) => client.unfriend(id).then(refreshFriends);

/** Those who are online first, then by name. @param {Friend[]} list */
export const accepted = (list) =>
  list
    .filter(({ status }) => status === "friend")
    .sort((a, b) => Number(b.online) - Number(a.online) || a.player.name.localeCompare(b.player.name));
