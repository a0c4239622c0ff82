// One puzzle: trying it, watching a line, and its end. The server keeps nothing between moves, so
// the tab remembers them, and a reload or Back sends them again.

import { client } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { session } from "../api/store.js";
import { recall, remember } from "../lib/storage.js";
import { sleep } from "../lib/tools.js";
import { showingProblems } from "../ui/controls.js";
import { Practice } from "./practice.js";
import { keepProgress } from "./progress.js";

/** @typedef {import("./practice.js").Chosen} Chosen */
/**
 * @typedef {object} Notes
 * @property {Chosen[]} moves
 * @property {boolean} isDaily
 * @property {boolean} isRepeat an earlier attempt has ended
 * @property {Chosen[] | null} uncounted the first that did, if there was no player to count it for
 */

const STUDY_MS = 900;

export class Puzzle extends Practice {
  /** @type {"playing" | "punishment" | "solution" | "solved" | "failed" | "shown"} */
  stage = "playing";
  /** Once the attempt has ended. @type {import("../durak-client/schema.js").PuzzleAttempt | null} */
  verdict = null;
  /** @type {import("../durak-client/schema.js").PuzzleRecord | null} */
  record = null;

  /** @param {import("../durak-client/schema.js").Puzzle} puzzle @param {boolean} isDaily @param {() => void} draw */
  constructor(puzzle, isDaily, draw) {
    super(puzzle, draw);
    this.puzzle = puzzle;
    const fresh = { moves: [], isDaily, isRepeat: false, uncounted: null };
    /** @type {Notes} */
    this.notes = recall(`puzzle:${puzzle.id}`, sessionStorage) ?? fresh;
    if (isDaily) this.#remember({ isDaily });
    if (puzzle.first_attempt && !this.notes.moves.length) this.#remember({ isRepeat: true });
  }

  /** The one that is being watched. */
  get studied() {
    return (this.stage === "solution" ? this.verdict?.solution : this.verdict?.line) ?? [];
  }

  async open() {
    if (!this.notes.moves.length) return this.jumpTo([], this.puzzle.legal);
    const { status, line, legal } = await this.#send(this.notes.moves);
    this.stage = status === "playing" || status === "solved" ? status : "failed";
    this.jumpTo(line, legal);
  }

  /** @param {Chosen[]} moves */
  async attempt(moves) {
    // A link makes nobody a player, but the daily puzzle has a streak to keep.
    if (this.notes.isDaily) await keepProgress();
    const { status, line, legal, mistake } = await this.#send(moves);
    if (moves.at(-1)?.type === "resign") return this.showSolution();
    if (status !== "failed") {
      await this.playOut(line, legal);
      if (status === "solved") this.stage = "solved";
      return;
    }
    await this.playOut(line.slice(0, (mistake ?? 0) + 1));
    this.stage = "punishment";
    this.#watch();
  }

  showSolution() {
    this.stage = "solution";
    this.jumpTo([]);
    this.#watch();
  }

  /** It stops the line from playing by itself. @param {1 | -1} by */
  step(by) {
    const count = Math.max(0, this.line.length + by);
    if (count > this.studied.length) return this.skipLine();
    this.jumpTo(this.studied.slice(0, by > 0 ? count - 1 : count));
    if (by > 0) showingProblems(() => this.playOut(this.studied.slice(0, count)));
  }

  skipLine() {
    const line = this.studied;
    this.stage = this.stage === "solution" ? "shown" : "failed";
    this.jumpTo(line);
  }

  tryAgain() {
    [this.stage, this.verdict] = ["playing", null];
    this.#remember({ moves: [], isRepeat: true });
    this.jumpTo([], this.puzzle.legal);
  }

  async goToNext() {
    await ensureGuest(null);
    await this.#countFirst();
    location.assign("/puzzles");
  }

  #watch() {
    showingProblems(async () => {
      if (!(await this.playOut(this.studied, undefined, STUDY_MS))) return;
      const isOn = this.stop();
      await sleep(STUDY_MS);
      if (isOn()) this.skipLine();
    });
  }

  /** @param {Chosen[]} moves */
  async #send(moves) {
    await this.#countFirst();
    // Noted first: an answer that is lost to a reload may have been counted.
    this.#remember({ moves });
    const answer = await client.attemptPuzzle(this.puzzle.id, { moves }).catch((error) => {
      this.#remember({ moves: this.moves }); // or every reload would be refused too
      throw error;
    });
    if (answer.status === "playing") return answer;
    this.verdict = answer;
    if (session()) showingProblems(async () => ((this.record = await client.getPuzzleRecord()), this.draw()));
    else this.#remember({ uncounted: this.notes.uncounted ?? moves });
    return answer;
  }

  async #countFirst() {
    const moves = this.notes.uncounted;
    if (!moves || !session()) return;
    await client.attemptPuzzle(this.puzzle.id, { moves });
    this.#remember({ uncounted: null });
  }

  /** @param {Partial<Notes>} change */
  #remember(change) {
    this.notes = { ...this.notes, ...change };
    remember(`puzzle:${this.puzzle.id}`, this.notes, sessionStorage);
  }
}
