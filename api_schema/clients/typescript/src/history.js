// Fetching what a socket does not repeat.

/** @import { RestClient } from "./rest.js" */

/** @param {RestClient} client @param {string} matchId @param {number} after @param {number} upTo */
export async function eventsBetween(client, matchId, after, upTo) {
  if (after >= upTo) return [];
  const events = client.pages((cursor) => client.listEvents(matchId, { after, cursor }));
  return takeWhile(events, ({ seq }) => seq <= upTo);
}

/** The ids of the player's later matches in that room, oldest first.
 * @param {RestClient} client @param {string} room @param {string | null} matchId */
export async function matchesAfter(client, room, matchId) {
  const matches = client.pages((cursor) => client.listMatches({ room, cursor }));
  return (await takeWhile(matches, ({ id }) => id !== matchId)).map(({ id }) => id).reverse();
}

/** @template T @param {AsyncIterable<T>} items @param {(item: T) => boolean} isWanted */
async function takeWhile(items, isWanted) {
  const taken = [];
  for await (const item of items) {
    if (!isWanted(item)) break;
    taken.push(item);
  }
  return taken;
}
