/** A room and its matches, live. `client.table` and `client.watch` make one. */
export class Table {
    /** @param {RestClient} client @param {S.Room} room
     * @param {number} [pollEvery] @param {{invite?: string}} [watcher] */
    constructor(client: RestClient, room: S.Room, pollEvery?: number, watcher?: {
        invite?: string;
    });
    watching: boolean;
    get room(): S.Room;
    get match(): S.Match | null;
    get status(): import("./link.js").Status;
    /** Null unless the server closed the table. */
    get whyClosed(): Ending | null;
    /** The listener is told how the table stands, and then of each change. The first is also told
     * all that has happened since the table was opened. Returns a function that unsubscribes.
     * @param {(update: Update) => unknown} listener */
    subscribe(listener: (update: Update) => unknown): () => undefined;
    /** Ask for the next match and, with `abandon`, agree to give up an unfinished one. */
    ready({ abandon }?: {
        abandon?: boolean | undefined;
    }): Promise<void>;
    /** Make a move, and wait out any break for the answer.
     * @param {Omit<S.MoveInput, "after">} choice
     * @param {{id: string, seq: number} | null} view that it was chosen from, if the screen lags
     * @returns {Promise<Outcome>} */
    move(choice: Omit<S.MoveInput, "after">, view?: {
        id: string;
        seq: number;
    } | null): Promise<Outcome>;
    /** In a `same_device` room, the view with one seat's cards. @param {number} seat */
    seenBy(seat: number): Promise<S.Match>;
    /** @param {string} code */
    react(code: string): Promise<void>;
    /** By the server's clock. Null if the view has no such time, or the server has not told the time.
     * @param {"deadline" | "deal_at" | "stand_in_at"} until */
    secondsLeft(until?: "deadline" | "deal_at" | "stand_in_at"): number | null;
    /** The same for any moment, such as a room's `ready_by`. @param {string} moment */
    secondsUntil(moment: string): number | null;
    /** Bring the table up to date over REST. */
    refresh(): Promise<void>;
    /** Hang up, so that the player shows as away and gets notifications. */
    pause(): void;
    /** Connect at once, after a pause or when the network is back. A live socket is tested. */
    resume(): void;
    close(): void;
    #private;
}
/**
 * `too_late` is no fault: the match moved on first, and an update has the new view.
 */
export type Outcome = {
    result: "made";
    problem: null;
} | {
    result: "too_late" | "refused";
    problem: Problem;
};
import type * as S from "./schema.js";
import type { Ending } from "./link.js";
import type { Update } from "./follower.js";
import type { RestClient } from "./rest.js";
import { Problem } from "./errors.js";
