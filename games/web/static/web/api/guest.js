import { deviceName } from "../lib/device-name.js";
import { Problem, client, recoverPlayer, unless } from "./client.js";
import { isSignedOut, keepPlayer, session } from "./store.js";

/** As the server said when it refused the token. */
const SIGNED_OUT = /** @type {Problem["body"]} */ ({ status: 401, code: "unauthenticated" });

/** Bring the stored player up to date: a moderator may have reset their name. */
export async function refreshGuest() {
  if (session()) await client.getMe().then(keepPlayer, unless("unauthenticated"));
}

/** Make sure that there is a player, but never in place of one who was signed out. With no name,
 * theirs stays as the server has it.
 * @param {string | null} typedName */
export async function ensureGuest(typedName) {
  const name = typedName?.trim() || null;
  await recoverPlayer();
  if (isSignedOut()) throw new Problem(SIGNED_OUT);
  await (session() ? rename(name) : client.createGuest({ name, device_name: deviceName() }));
}

/** @param {string | null} name */
export const rename = (name) => client.renameMe({ name }).then(keepPlayer);
