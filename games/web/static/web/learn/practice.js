// A game with no room behind it. The table's parts draw it and take its moves as for any other,
// but what happens next is a line that the server sends back.

import { sleep } from "../lib/tools.js";
import { NO_CHOICE } from "../table/choice.js";
import { forcedMove, pauseBeforeForcedMove } from "../table/forced.js";
import { Game } from "../table/game.js";
import { animate, wantsStillness } from "../table/motion.js";
import { settings } from "../table/settings.js";
import { Sight } from "../table/sight.js";
import { NOTHING_LEGAL, stagesBetween, withoutMoves } from "../table/stages.js";
import { showingProblems } from "../ui/controls.js";
import { YOU, eventOf, viewAfter } from "./views.js";

/** @typedef {import("../durak-client/schema.js").ChoiceInput} Chosen */

/** All that the table's parts read of one. @type {any} */
const NO_TABLE = { room: { mode: "computer", seats: [], your_seats: [YOU] }, watching: false };

export class Practice extends Game {
  /** Both sides' moves, as far as the screen has come. @type {LineMove[]} */
  line = [];
  /** Goes up to stop whatever is being played out or waited for. */
  #run = 0;
  #passTimer = 0;

  /** @param {import("./views.js").Setting} setting @param {() => void} draw */
  constructor(setting, draw) {
    super(NO_TABLE, draw);
    this.setting = setting;
    this.isFaceUp = setting.board.theirs.length === setting.board.their_count;
  }

  /** The player's own moves on the screen. @returns {Chosen[]} */
  get moves() {
    return this.line.filter(({ by }) => by === "you").map(({ type, cards, target }) => ({ type, cards, target }));
  }

  /** Send the player's moves, and show what comes of the last. @param {Chosen[]} _moves */
  async attempt(_moves) {}

  /** @param {Move} move @param {Match | null} seen the view it was chosen from */
  async play({ type, cards, target }, seen = this.match) {
    if (this.sending || !seen || seen.seq !== this.match?.seq) return;
    clearTimeout(this.#passTimer);
    this.sending = true;
    this.draw();
    try {
      await this.attempt([...this.moves, { type, cards, target }]);
    } catch (error) {
      // After a refusal nothing is played unasked, or it would be refused for ever.
      if (this.forced) this.jumpTo(this.line, { ...this.match.legal, done: true }, false);
      throw error;
    } finally {
      this.sending = false;
      this.sight.forgetEarlier();
      this.draw();
    }
  }

  /** Stop playing out a line. The test that it returns holds until the next stop. */
  stop() {
    const run = ++this.#run;
    clearTimeout(this.#passTimer);
    return () => run === this.#run;
  }

  /** @param {LineMove[]} line @param {Legal} [legal] */
  jumpTo(line, legal = NOTHING_LEGAL, mayPass = true) {
    this.stop();
    [this.line, this.log, this.sight] = [line, line.map(eventOf), new Sight()];
    this.#arrive(viewAfter(this.setting, line, legal), mayPass);
    this.draw();
  }

  /** Play out the rest of a line that begins with the one on the screen.
   * @param {LineMove[]} line @param {Legal} [legal] what may follow it
   * @param {number} [pauseMs] before each move, for a line that is there to be studied
   * @returns {Promise<boolean>} false if it was stopped */
  async playOut(line, legal = NOTHING_LEGAL, pauseMs = 0) {
    const isOn = this.stop();
    while (this.line.length < line.length) {
      if (pauseMs) await sleep(pauseMs);
      if (!isOn()) return false;
      const shown = viewAfter(this.setting, this.line, NOTHING_LEGAL);
      const event = eventOf(line[this.line.length], this.line.length);
      this.line = line.slice(0, event.seq);
      const isLast = event.seq === line.length;
      const view = viewAfter(this.setting, this.line, isLast ? legal : NOTHING_LEGAL);
      this.note(event, view);
      for (const stage of stagesBetween(shown, [event], view)) {
        this.#arrive(stage.view, true);
        animate(stage.flights, this.draw);
        const isWorthSeeing = !wantsStillness() || stage.flights[0]?.to === "table";
        if (isWorthSeeing && !(isLast && stage.view === view)) await sleep(stage.hold);
        if (!isOn()) return false;
      }
    }
    return true;
  }

  /** The player is to move in this view, so a pass that is their only move is made for them.
   * @param {Match} view */
  passSoon(view) {
    this.forced = forcedMove(view, true);
    if (!this.forced) return;
    this.match = withoutMoves(view);
    this.passAfter(pauseBeforeForcedMove(this, view));
  }

  /** @param {number} ms */
  passAfter(ms) {
    const playForced = () =>
      this.sending ? this.passAfter(ms) : showingProblems(() => this.play({ type: "done" }));
    this.#passTimer = setTimeout(playForced, ms);
  }

  /** For what a kind of practice adds to each view. @param {Match} _view */
  greet(_view) {}

  /** @param {Match} view @param {boolean} mayPass */
  #arrive(view, mayPass) {
    [this.match, this.choice, this.hint, this.forced] = [view, NO_CHOICE, null, null];
    this.greet(view);
    if (mayPass && settings.auto_pass) this.passSoon(view);
    this.sight.note(this.match);
  }
}
