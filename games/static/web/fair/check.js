// Deal the hand again from its revealed secret, as docs/records.md describes, and compare.

import { hex } from "../lib/tools.js";

/** @typedef {"fair" | "not_kept" | "no_crypto" | "wrong_secret" | "wrong_entropy" | "wrong_cards"} Verdict */

const HAND_SIZE = 6;

/**
 * @param {import("./keep.js").Kept | null} kept
 * @param {number} number the hand's, from 1
 * @param {string} secret
 * @param {number} deckSize
 * @returns {Promise<Verdict>}
 */
export async function checkDeal(kept, number, secret, deckSize) {
  const opening = kept?.hands[number];
  if (!kept || !opening) return "not_kept";
  if (!crypto.subtle) return "no_crypto"; // browsers withhold it from plain http, except on localhost
  if ((await hashed(secret, number)) !== kept.commitment) return "wrong_secret";
  if (opening.entropy[kept.seat] !== kept.entropy) return "wrong_entropy";

  const seats = opening.entropy.length;
  const key = await keyFunction(secret, opening.entropy);
  const dealer =
    number === 1 ? Number(BigInt(`0x${await key("dealer")}`) % BigInt(seats)) : opening.dealer;
  const deck = await shuffled(deckSize, key);
  const dealt = deck.slice(0, seats * HAND_SIZE);
  const trump = deck[dealt.length] ?? dealt.at(-1);
  const sameCards = Object.entries(opening.cards).every(([seat, cards]) => {
    const due = dealt.filter((_, index) => (dealer + 1 + index) % seats === Number(seat));
    return due.sort().join() === [...cards].sort().join();
  });
  return sameCards && trump === opening.trump && dealer === opening.dealer ? "fair" : "wrong_cards";
}

/** @param {string} text */
const bytesOf = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {string} secret @param {number} times */
async function hashed(secret, times) {
  let bytes = bytesOf(secret);
  while (times--) bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return hex(bytes);
}

/** @param {string} secret @param {string[]} entropy */
async function keyFunction(secret, entropy) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), algorithm, false, ["sign"]);
  return async (/** @type {string} */ label) => {
    const text = new TextEncoder().encode(`${entropy.join(",")}:${label}`);
    return hex(new Uint8Array(await crypto.subtle.sign("HMAC", key, text)));
  };
}

/** @param {number} size @param {(label: string) => Promise<string>} key */
async function shuffled(size, key) {
  const ranks = [..."23456789TJQKA"].slice(-size / 4);
  const cards = ranks.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const keyed = await Promise.all(cards.map(async (card) => (await key(card)) + card));
  return keyed.sort().map((text) => text.slice(-2));
}
