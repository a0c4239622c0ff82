// The player's links to replays.

import { call, getAll } from "./http.js";

/** @typedef {{match_id: string, url: string, show_name: boolean, created_at: string}} Share */

/** @returns {Promise<Share[]>} */
export const ownShares = () => getAll("/me/shares");

/** @param {string} matchId @param {boolean} showName @returns {Promise<Share>} */
export const share = (matchId, showName) =>
  call("PUT", `/matches/${matchId}/share`, { show_name: showName });

/** @param {string} matchId @returns {Promise<null>} */
export const revoke = (matchId) => call("DELETE", `/matches/${matchId}/share`);
