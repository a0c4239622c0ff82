import { remember } from "../lib/storage.js";
import { call, get, post, session, unless } from "./http.js";

/** Bring the stored player up to date: a moderator may have reset their name. */
export async function refreshGuest() {
  if (session()) await get("/me").then(keep, unless("unauthenticated"));
}

/** Make sure that there is a player. With no name, theirs stays as the server has it.
 * @param {string | null} typedName */
export async function ensureGuest(typedName) {
  const name = typedName?.trim() || null;
  // A token that the server no longer knows is replaced without fuss.
  if (session()) await rename(name).catch(unless("unauthenticated"));
  if (!session()) remember("session", await post("/guests", { name }));
}

/** @param {string | null} name */
export const rename = (name) => call("PATCH", "/me", { name }).then(keep);

/** @param {Person} player */
const keep = (player) => remember("session", { ...session(), player });
