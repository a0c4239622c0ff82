/** @import { RestClient } from "./rest.js" */
/** @param {RestClient} client @param {string} matchId @param {number} after @param {number} upTo */
export function eventsBetween(client: RestClient, matchId: string, after: number, upTo: number): Promise<import("./schema.js").Event[]>;
/** The ids of the player's later matches in that room, oldest first.
 * @param {RestClient} client @param {string} room @param {string | null} matchId */
export function matchesAfter(client: RestClient, room: string, matchId: string | null): Promise<string[]>;
import type { RestClient } from "./rest.js";
