// One lesson. The move that each task asks for is pointed out as a hint is at the real table.

import { client } from "../api/client.js";
import { recall, remember } from "../lib/storage.js";
import { hasMoves } from "../table/choice.js";
import { forcedMove } from "../table/forced.js";
import { Practice } from "./practice.js";
import { keepProgress } from "./progress.js";

/** A slow reader's pace. */
const MS_PER_LETTER = 100;

export class Lesson extends Practice {
  /** The one on the screen. It stays while the answer to it is played out. */
  task;
  isFinished = false;
  /** The last move tried was not the one asked for. */
  hasStrayed = false;

  /** @param {import("../durak-client/schema.js").Lesson} lesson @param {() => void} draw */
  constructor(lesson, draw) {
    super(lesson, draw);
    this.lesson = lesson;
    this.task = lesson.tasks[0];
  }

  /** @param {import("./practice.js").Chosen[]} moves */
  async attempt(moves) {
    await keepProgress();
    const { status, line, legal } = await client.attemptLesson(this.lesson.id, { moves });
    this.hasStrayed = status === "failed";
    if (this.hasStrayed) return this.jumpTo(line, legal);
    if (!recall("course")) remember("course", "begun");
    this.lesson.done ||= status === "solved";
    await this.playOut(line, legal);
    this.isFinished = status === "solved";
  }

  /** @param {Match} view */
  greet(view) {
    if (!hasMoves(view.legal)) return;
    this.task = this.lesson.tasks[this.moves.length];
    const { move } = this.task;
    this.choice = { cards: move.cards, target: move.target };
    this.hint = { move, reason: "" };
  }

  /** The pass is a task too, so it is left to the player for as long as that takes to read.
   * @param {Match} view */
  passSoon(view) {
    if (forcedMove(view, true)) this.passAfter(this.task.text.length * MS_PER_LETTER);
  }
}
