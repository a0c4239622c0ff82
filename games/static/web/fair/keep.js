// The evidence for the fairness check. It is written down here before the secret is revealed, so
// that the check rests on this browser's memory and not on what the server says afterwards.

import { get } from "../api/http.js";
import { recall, remember } from "../lib/storage.js";
import { randomHex } from "../lib/tools.js";

/** @typedef {{dealer: number, trump: Card, entropy: string[], cards: Record<string, Card[]>}} Opening */
/**
 * @typedef {object} Kept
 * @property {string} room
 * @property {string | null} previous the room's match when the pledge was made
 * @property {string | null} match the match that came of it, once seen
 * @property {number} seat
 * @property {string} commitment
 * @property {string} entropy
 * @property {Record<number, Opening>} hands
 */

const MOST_KEPT = 100;
const LOOK_BACK = 500; // entries, which is less than a page of events

/** @returns {Kept[]} newest first */
const load = () => recall("fairness") ?? [];

/** @param {Kept} kept */
function save(kept) {
  const others = load().filter((each) => each.commitment !== kept.commitment);
  remember("fairness", [kept, ...others].slice(0, MOST_KEPT));
  return kept;
}

/** Keep the room's commitment, and draw entropy that the server cannot have known when it made it.
 * @param {Room} room */
export function pledge({ id, match_id, your_seats, next_commitment: commitment }) {
  const seat = your_seats[0];
  const entropy = load().find((kept) => kept.commitment === commitment)?.entropy ?? randomHex(32);
  return save({ room: id, previous: match_id, match: null, seat, commitment, entropy, hands: {} });
}

/** Found by room and not by commitment: a match with another commitment must fail, not go unchecked.
 * @param {Match} match */
export function keptFor(match) {
  const ofRoom = load().filter((kept) => kept.room === match.room_id);
  const waiting =
    ofRoom[0] && !ofRoom[0].match && ofRoom[0].previous !== match.id ? ofRoom[0] : null;
  return (
    ofRoom.find((kept) => kept.match === match.id) ??
    (waiting && save({ ...waiting, match: match.id }))
  );
}

/** Write down the viewer's opening cards, if the hand is in play and they are not yet kept.
 * @param {Match} match @param {MatchEvent[]} events those that led to this view */
export async function keepOpening(match, events) {
  const { you, hand, entropy } = match;
  if (you === null || match.status !== "playing") return;
  if (!keptFor(match) || keptFor(match)?.hands[hand.number]?.cards[you]) return;
  const cards = events.at(-1)?.type === "deal" ? match.cards : await dealtTo(match);
  const kept = keptFor(match);
  if (!kept) return;
  kept.hands[hand.number] ??= { dealer: hand.dealer, trump: hand.trump_card, entropy, cards: {} };
  kept.hands[hand.number].cards[you] = cards;
  save(kept);
}

/** For a hand that began while the page was closed, or while another player held the device.
 * @param {Match} match */
async function dealtTo({ id, you, seq }) {
  /** @type {MatchEvent | undefined} */
  let deal;
  for (let after = seq - LOOK_BACK; !deal; after -= LOOK_BACK) {
    /** @type {{results: MatchEvent[]}} */
    const page = await get(`/matches/${id}/events?seat=${you}&after=${Math.max(0, after)}`);
    deal = page.results.findLast((event) => event.type === "deal" && event.seq <= seq);
    if (after <= 0) break;
  }
  return deal?.effects.find(({ type, seat }) => type === "drew" && seat === you)?.cards ?? [];
}
