// One shape for a replay, whether it is the player's own or opened by a share link.

import { all, client } from "../api/client.js";
import { fetchQuitters } from "../api/rooms.js";

/** @typedef {Awaited<ReturnType<typeof openSource>>} Source */

/** @param {string} id */
const ownCalls = (id) => ({
  match: () => client.getMatch(id),
  events: (/** @type {string | undefined} */ cursor) => client.listEvents(id, { cursor }),
  position: (/** @type {number} */ at) => client.getReplay(id, { at }),
  record: () => client.getRecord(id),
});

/** @param {string} token */
const sharedCalls = (token) => ({
  match: () => client.getSharedMatch(token),
  events: (/** @type {string | undefined} */ cursor) => client.listSharedEvents(token, { cursor }),
  position: (/** @type {number} */ at) => client.getSharedReplay(token, { at }),
  record: () => client.getSharedRecord(token),
});

/** @param {string} key a match's id, or a link's token @param {boolean} isShared */
export async function openSource(key, isShared) {
  const calls = isShared ? sharedCalls(key) : ownCalls(key);
  const [found, log] = await Promise.all([calls.match(), all(calls.events)]);
  /** @type {Match} */
  const match = withPeople(found);
  const quitters = isShared ? [] : await fetchQuitters(match); // a shared one names no winner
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
    const position = positions.get(seq) ?? calls.position(seq).then(withPeople);
    positions.set(seq, position);
    position.catch(() => positions.delete(seq));
    return position;
  }
  return { match, events, quitters, at, record: calls.record, isOwn: !isShared };
}

/** A shared seat has a bare name, or none, where a player's own view has a person. @param {any} view */
function withPeople(view) {
  const seats = view.seats.map((/** @type {Occupant & {name?: string}} */ seat) => ({
    ...seat,
    player: seat.player ?? (seat.name ? { id: `seat-${seat.seat}`, name: seat.name } : null),
  }));
  return { you: null, ...view, seats };
}
