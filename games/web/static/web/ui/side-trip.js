// A look at the rules, a replay, a puzzle or a profile from a table: the way back, and the seat meanwhile.

import { client, unless } from "../api/client.js";
import { recall, remember } from "../lib/storage.js";

const isSideTrip = /^\/(rules|replay|players|account|verify|puzzles|learn)\b/.test(location.pathname);
/** A public table frees the seat of whoever shows no sign of life for a minute. */
const SIGN_OF_LIFE_MS = 20_000;

/** @param {string | null} address */
export const noteTable = (address) => remember("table", address, sessionStorage);

/** The address of the table that this page was reached from. @returns {string | null} */
export const tableLeft = () => (isSideTrip ? recall("table", sessionStorage) : null);

if (!isSideTrip) noteTable(null);
else if (tableLeft()?.startsWith("/play/")) {
  const timer = setInterval(async () => {
    if (document.hidden) return;
    const roomId = tableLeft()?.split("/")[2];
    const room = roomId && (await client.getRoom(roomId).catch(unless("not_found", "unauthenticated", "banned")));
    if (!room) clearInterval(timer);
  }, SIGN_OF_LIFE_MS);
}
