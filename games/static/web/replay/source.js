// One shape for a replay, whether it is the player's own or opened by a share link.

import { get, getAll } from "../api/http.js";

/** @typedef {Awaited<ReturnType<typeof openSource>>} Source */

/** @param {string} path `/matches/{id}` or `/shares/{token}` */
export async function openSource(path) {
  const [found, log] = await Promise.all([get(path), getAll(`${path}/events`)]);
  /** @type {Match} */
  const match = withPeople(found);
  /** @type {MatchEvent[]} */
  let events = log.slice(0, match.seq);
  // The hand in play is still secret.
  if (match.status === "playing")
    events = events.slice(
      0,
      events.findLastIndex(({ type }) => type === "deal"),
    );

  /** @type {Map<number, Promise<Position>>} */
  const positions = new Map();
  /** @param {number} seq */
  function at(seq) {
    const position = positions.get(seq) ?? get(`${path}/replay?at=${seq}`).then(withPeople);
    positions.set(seq, position);
    position.catch(() => positions.delete(seq));
    return position;
  }
  return { path, match, events, at, isOwn: path.startsWith("/matches") };
}

/** A shared seat has a bare name, or none, where a player's own view has a person. @param {any} view */
function withPeople(view) {
  const seats = view.seats.map((/** @type {Sitter & {name?: string}} */ seat) => ({
    ...seat,
    player: seat.player ?? (seat.name ? { id: `seat-${seat.seat}`, name: seat.name } : null),
  }));
  return { you: null, ...view, seats };
}
