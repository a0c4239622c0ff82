// What a person can ask of a room.

import { pledge } from "../fair/keep.js";
import { call, post } from "./http.js";

/** @param {Room} room */
export const isHost = (room) => room.your_seats.includes(room.host);

/** @param {Room} room */
export const isReady = (room) => room.seats[room.your_seats[0]].ready;

/** @param {Outcome} match */
export const hasEnded = (match) => ["finished", "abandoned"].includes(match.status);

/** Ask for the next match, giving up the one in play if there is one.
 * @param {Room} room @param {Match | null} match @returns {Promise<Room>} */
export function getReady(room, match) {
  const { commitment, entropy } = pledge(room);
  const abandon = match && !hasEnded(match) ? match.id : null;
  return post(`/rooms/${room.id}/ready`, { commitment, entropy, abandon });
}

/** @param {Room} room */
export const takeBackReady = (room) => call("DELETE", `/rooms/${room.id}/ready`);

/** @param {Room} room @param {number} seat @param {string} bot */
export const seatBot = (room, seat, bot) => call("PUT", `/rooms/${room.id}/seats/${seat}`, { bot });

/** Change every bot's level. The deal stays as it is. @param {Room} room @param {string} level */
export async function setLevel(room, level) {
  for (const { seat, bot, player } of room.seats) {
    if (bot && !player && bot !== level) await seatBot(room, seat, level);
  }
}

/** @param {Room} room @param {Sitter} sitter */
export const clearSeat = (room, { seat, player }) =>
  call("DELETE", `/rooms/${room.id}/seats/${seat}?occupant=${player?.id ?? "bot"}`);

/** @param {Room} room */
export const leave = (room) => call("DELETE", `/rooms/${room.id}/seats/${room.your_seats[0]}`);

/** Take a seat, or one's own again. @param {string} code @returns {Promise<Room>} */
export const join = (code) => post(`/invites/${code}/join`);
