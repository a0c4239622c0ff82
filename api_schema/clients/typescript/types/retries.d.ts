/** @param {Timing} timing @param {Problem} problem */
export function isWorthRetrying({ longestRetryAfter, longestRateLimit }: Timing, problem: Problem): boolean;
/** Act after so long, or when the signal aborts. Returns a function that calls it off.
 * @param {number} seconds @param {AbortSignal | undefined} signal @param {() => void} action */
export function after(seconds: number, signal: AbortSignal | undefined, action: () => void): () => void | undefined;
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
export const USUAL_TIMING: Timing;
export function backoff({ firstWait, longestWait }: Timing, failures: number): number;
export function isOutage({ longestRateLimit }: Timing, { status, code, retry_after }: Problem): boolean;
export function sleep(seconds: number, signal?: AbortSignal): Promise<void>;
/**
 * Times are in seconds.
 */
export type Timing = {
    /**
     * Of a call. A table or a search waits for as long as it takes.
     */
    attempts: number;
    /**
     * For one attempt, for a socket to open, and for a pong.
     */
    timeout: number;
    /**
     * For one attempt to send or fetch a file.
     */
    uploadTimeout: number;
    firstWait: number;
    longestWait: number;
    /**
     * A server that asks for more has its problem thrown.
     */
    longestRetryAfter: number;
    /**
     * The same for a 429 alone, which a screen may rather show.
     */
    longestRateLimit: number;
    /**
     * Of silence.
     */
    pingAfter: number;
    /**
     * After close code 4429.
     */
    crowdedWait: number;
};
import type { Problem } from "./errors.js";
