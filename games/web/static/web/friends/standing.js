// Who the player's friends are, for any page that shows one.

import { all, client } from "../api/client.js";
import { live, resource } from "../api/live.js";
import { session } from "../api/store.js";

/** @typedef {import("../durak-client/schema.js").Friend} Friend */

/** Friends and requests. */
export const friends = resource(
  async () => (session() ? all((cursor) => client.listFriends({ cursor })) : []),
  { stamp: () => [live.inbox?.friends_tag, live.inbox?.friends_online, live.inbox?.friend_requests] },
);

/** Null until they are known. */
export const knownFriends = () => friends.read().value;

/** Ask, or accept. @param {{id: string}} player */
export async function befriend({ id }) {
  const made = await client.befriend(id);
  await friends.refresh();
  return made;
}

/** Withdraw, decline, or end it. @param {Person} player */
export const unfriend = ({ id }) => client.unfriend(id).then(friends.refresh);

/** Those who are online first, then by name. @param {Friend[]} list */
export const accepted = (list) =>
  list
    .filter(({ status }) => status === "friend")
    .sort((a, b) => Number(b.online) - Number(a.online) || a.player.name.localeCompare(b.player.name));
