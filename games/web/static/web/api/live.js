// The page's one socket to the player's inbox. It opens once somebody listens and there is a player.

import { client } from "./client.js";
import { followNetwork } from "./connection.js";
import { session } from "./store.js";

/** @typedef {import("../durak-client/inbox.js").Contents} Contents */

/** @type {import("../durak-client/index.js").Inbox | null} */
let inbox = null;
/** @type {Set<(contents: Contents) => unknown>} */
const listeners = new Set();

/** The newest, or null until the socket has answered. */
export const inboxContents = () => inbox?.contents ?? null;

/** The listener is told what the inbox holds, as soon as that is known and at each change.
 * Returns a function that stops it. @param {(contents: Contents) => unknown} listener */
export function watchInbox(listener) {
  listeners.add(listener);
  if (inbox?.contents) listener(inbox.contents);
  openInbox();
  return () => void listeners.delete(listener);
}

/** For a page that has gained a player since it began to listen. */
export function openInbox() {
  if (!session() || !listeners.size || (inbox && inbox.status !== "closed")) return;
  inbox = client.inbox();
  followNetwork(inbox);
  inbox.subscribe(({ contents }) => {
    if (contents) for (const listener of [...listeners]) listener(contents);
  });
}
