// What a person can ask of a room.

import { client } from "./client.js";

/** @param {Room} room */
export const hasHost = (room) => !room.queue && !room.arranged;

/** @param {Room} room */
export const quittingLoses = (room) => room.rated || Boolean(room.tournament);

/** The page on which such a game is asked for. @param {{tournament: string | null}} game */
export const homeOf = ({ tournament }) => (tournament ? `/tournaments/${tournament}` : "/");

/** @param {Room} room */
export const isHost = (room) => hasHost(room) && room.your_seats.includes(room.host);

/** @param {Room} room */
export const isReady = (room) => room.seats[room.your_seats[0]].ready;

/** Whether the player loses their seat unless they get ready. @param {Room} room */
export const isAwaited = (room) => Boolean(room.ready_by && room.your_seats.length && !isReady(room));

/** @param {Room} room */
const settingsOf = ({ rules, turn_seconds, pass_seconds, listed }) =>
  JSON.stringify([rules, turn_seconds, pass_seconds, listed]);

/** @param {Room} before @param {Room} after */
export const haveSettingsChanged = (before, after) => settingsOf(before) !== settingsOf(after);

/** @param {Occupant} occupant */
export const isFree = ({ player, bot }) => !player && !bot;

/** Whether everyone who began a match is still there after it. @param {Room} room @param {Match} match */
export const haveAllStayed = (room, match) =>
  match.seats.every((occupant) => isBotsOwn(occupant) || room.seats[occupant.seat]?.player);

/** @param {Room} room @param {Match} match */
export const isRematchOffered = (room, match) =>
  haveAllStayed(room, match) && !isReady(room) && room.seats.some(({ ready }) => ready);

/** @param {Outcome} match */
export const hasEnded = (match) => ["finished", "abandoned"].includes(match.status);

/** A quitter never wins, but a match's `winners` are seats, whoever played them.
 * @template {Outcome} T @param {T} match @param {number[]} quitters */
export const withoutQuitters = (match, quitters) => ({
  ...match,
  winners: match.winners.filter((seat) => !quitters.includes(seat)),
});

/** Of one of the player's own matches, once it has winners. @param {Outcome} match */
export async function fetchQuitters({ id, room_id, winners }) {
  if (!winners.length) return [];
  for await (const match of client.pages((cursor) => client.listMatches({ room: room_id, cursor })))
    if (match.id === id) return match.quitters;
  return [];
}

/** A bot in its own right, and not one that is playing a person's cards. @param {Occupant} occupant */
export const isBotsOwn = ({ bot, player, away }) => Boolean(bot && !player && !away);

/** @param {import("../table/game.js").Game} game @param {Match} match @param {number} seat */
export const canCallStandIn = (game, { stand_in_at, hand, seats, you }, seat) =>
  stand_in_at !== null &&
  hand.waiting.includes(seat) &&
  !seats[seat].bot &&
  seat !== you &&
  game.secondsUntil(stand_in_at) === 0;

/** @type {Promise<unknown>} */
let seating = Promise.resolve();

/** One at a time, so that of two quick changes the later stands.
 * @param {Room} room @param {number} seat @param {string} bot */
export function seatBot(room, seat, bot) {
  const send = () => client.seatBot(room.id, seat, { bot });
  return (seating = seating.then(send, send));
}

/** Change every bot's level. The deal stays as it is. @param {Room} room @param {string} level */
export const setLevel = (room, level) =>
  Promise.all(room.seats.filter(isBotsOwn).map(({ seat }) => seatBot(room, seat, level)));

/** @param {Room} room @param {Occupant} occupant @param {boolean} bar whether to keep its person out */
export const clearSeat = (room, { seat, player }, bar) =>
  client.vacateSeat(room.id, seat, { occupant: player?.id ?? "bot", bar });

/** @param {Room} room */
export const leave = (room) => client.vacateSeat(room.id, room.your_seats[0]);
