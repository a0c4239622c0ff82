// How long to wait, and when to try again.

/** @import { Problem } from "./errors.js" */

/**
 * @typedef {object} Timing Times are in seconds.
 * @property {number} attempts Of a call. A table or a search waits for as long as it takes.
 * @property {number} timeout For one attempt, for a socket to open, and for a pong.
 * @property {number} uploadTimeout For one attempt to send or fetch a file.
 * @property {number} firstWait
 * @property {number} longestWait
 * @property {number} longestRetryAfter A server that asks for more has its problem thrown.
 * @property {number} longestRateLimit The same for a 429 alone, which a screen may rather show.
 * @property {number} pingAfter Of silence.
 * @property {number} crowdedWait After close code 4429.
 */

/** @type {Timing} */
export const USUAL_TIMING = {
  attempts: 6,
  timeout: 10,
  uploadTimeout: 300,
  firstWait: 0.5,
  longestWait: 15,
  longestRetryAfter: 30,
  longestRateLimit: Infinity,
  pingAfter: 10,
  crowdedWait: 30,
};

/** A wait that doubles, and varies so that clients do not all return at once.
 * @param {Timing} timing @param {number} failures from 1 */
export const backoff = ({ firstWait, longestWait }, failures) =>
  Math.min(firstWait * 2 ** (failures - 1), longestWait) * (0.5 + Math.random() / 2);

/** @param {Timing} timing @param {Problem} problem */
export function isWorthRetrying({ longestRetryAfter, longestRateLimit }, problem) {
  const { status, code, retry_after } = problem;
  if (code === "maintenance") return false; // it lasts, and the player should be told
  if (retry_after === null) return status === 503;
  if (retry_after > longestRetryAfter) return false;
  return status === 503 || (status === 429 && retry_after <= longestRateLimit);
}

/** Whether it says nothing of what was asked. @param {Timing} timing @param {Problem} problem */
export const isOutage = ({ longestRateLimit }, { status, code, retry_after }) =>
  code === "rate_limited"
    ? (retry_after ?? 0) <= longestRateLimit
    : status >= 500 && code !== "maintenance";

/** Act after so long, or when the signal aborts. Returns a function that calls it off.
 * @param {number} seconds @param {AbortSignal | undefined} signal @param {() => void} action */
export function after(seconds, signal, action) {
  const act = () => (stop(), action());
  const timer = setTimeout(act, signal?.aborted ? 0 : seconds * 1000);
  const stop = () => (clearTimeout(timer), signal?.removeEventListener("abort", act));
  signal?.addEventListener("abort", act);
  return stop;
}

/** @param {number} seconds @param {AbortSignal} [signal] @returns {Promise<void>} */
export const sleep = (seconds, signal) => new Promise((resolve) => after(seconds, signal, resolve));
