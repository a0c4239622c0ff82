import { remember } from "../lib/storage.js";
import { call, post, session, unless } from "./http.js";

/** Make sure that there is a player, with this name if one is given.
 * @param {string} [name] */
export async function ensureGuest(name = "") {
  const body = { name: name.trim() || null };
  const known = session();
  // A token that the server no longer knows is replaced without fuss.
  const player = known && (await call("PATCH", "/me", body).catch(unless("unauthenticated")));
  remember("session", player ? { ...known, player } : await post("/guests", body));
}
