// The server keeps a spare copy of the token in a cookie, which Safari does not clear after a week
// away, as it does `localStorage`.

import { forget, recall, remember } from "../lib/storage.js";
import { session } from "./store.js";

/** @typedef {import("../durak-client/index.js").Client} Client */

const path = "/token-cookie";
const RENEW_MS = 24 * 3600_000;

/** The session that it holds. It is asked for only while storage is new, or has been cleared.
 * @param {Client} client @returns {Promise<import("../durak-client/schema.js").Session | null>} */
export async function readCookie(client) {
  if (recall("cookie_at")) return null;
  const spare = await client.send({ method: "GET", path, authenticated: true }, {});
  if (!spare) remember("cookie_at", Date.now());
  return spare;
}

/** Make it hold the stored token, or none. If that fails, the next page tries again.
 * @param {Client} client */
export async function saveCookie(client) {
  forget("cookie_at");
  await client
    .send({ method: session() ? "PUT" : "DELETE", path, authenticated: true }, {})
    .then(() => remember("cookie_at", Date.now()), console.error);
}

/** Keep it from expiring. @param {Client} client */
export async function renewCookie(client) {
  if (session() && Date.now() - recall("cookie_at") > RENEW_MS) await saveCookie(client);
}
