/** @param {Platform} platform @param {Operation} operation @param {Parts & Patience} parts
 * @param {string | null} token @param {() => Promise<void>} beforeRetry throws to give up
 * @returns {Promise<any>} */
export function call(platform: Platform, operation: Operation, parts: Parts & Patience, token: string | null, beforeRetry: () => Promise<void>): Promise<any>;
export type Failure = {
    error: Problem | Unreachable;
    mayHaveWorked: boolean;
    /**
     * Seconds, at the least. Null if another attempt would not help.
     */
    wait: number | null;
};
/**
 * To wait out any outage.
 */
export type Patience = {
    patient?: boolean;
    signal?: AbortSignal;
};
import type { Platform } from "./platform.js";
import type { Operation } from "./calls.js";
import type { Parts } from "./calls.js";
import { Problem } from "./errors.js";
import { Unreachable } from "./errors.js";
