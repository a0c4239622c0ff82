// The state of an open room, and everything that changes it. Views come from the socket and from
// replies to moves, in either order; `seq` says which are new.

import { Problem, get, post } from "../api/http.js";
import { checkDeal } from "../fair/check.js";
import { keepOpening, keptFor } from "../fair/keep.js";
import { named } from "../lib/i18n.js";
import { sleep } from "../lib/tools.js";
import { showingProblems } from "../ui/controls.js";
import { narrate, seatNames } from "../ui/words.js";
import { NO_CHOICE } from "./choice.js";
import { animate, wantsStillness } from "./motion.js";
import { NOTHING_LEGAL, stagesBetween } from "./stages.js";

const MOST_STAGED = 6;
const SAY_MS = 2200;
const MOST_LOG_LINES = 60;

export class Game {
  /** The view on screen. @type {Match | null} */
  match = null;
  choice = NO_CHOICE;
  /** @type {{move: Move, reason: string} | null} */
  hint = null;
  /** On one device, the seat whose cards are uncovered. @type {number | null} */
  holder = null;
  sending = false;
  /** Between matches, the lobby is shown in place of the result. */
  inLobby = false;
  /** Speech bubbles by seat. @type {Map<number, {text: string}>} */
  sayings = new Map();
  /** @type {{key: number, text: string}[]} */
  log = [];
  /** One for each ended hand. @type {import("../fair/check.js").Verdict[]} */
  verdicts = [];
  /** @type {{match: Match, events: MatchEvent[]}[]} */
  #waiting = [];

  /** @param {Room} room @param {() => void} draw */
  constructor(room, draw) {
    this.room = room;
    this.draw = draw;
  }

  get onOneDevice() {
    return this.room.mode === "same_device";
  }

  /** @param {Frame} frame */
  hear({ room, match, events, reaction }) {
    if (room && room.version >= this.room.version) this.room = room;
    if (!this.room.match_id) this.match = null;
    if (reaction) this.#say(reaction.seat, named("reaction", reaction.code));
    if (match) this.#receive(match, events);
    else this.draw();
  }

  /** @param {import("./choice.js").Choice} choice */
  choose(choice) {
    this.choice = choice;
    this.hint = null;
    this.draw();
  }

  openLobby() {
    this.inLobby = true;
    this.draw();
  }

  /** @param {Move} move */
  async play(move) {
    if (!this.match || this.sending) return;
    const { id, seq, you } = this.match;
    this.sending = true;
    this.draw();
    try {
      const { match, events } = await post(`/matches/${id}/moves`, {
        ...move,
        after: seq,
        seat: move.type === "deal" ? null : you,
      });
      if (id === this.room.match_id) this.#receive(match, events);
    } catch (error) {
      if (error instanceof Problem && error.code === "stale") await this.#refresh();
      throw error;
    } finally {
      this.sending = false;
      this.draw();
    }
  }

  async askForHint() {
    if (!this.match) return;
    const { id, seq, you } = this.match;
    const hint = await get(`/matches/${id}/hint?seat=${you}`);
    if (this.match?.seq !== seq) return;
    this.choice = { cards: hint.move.cards ?? [], target: hint.move.target ?? null };
    this.hint = hint;
    this.draw();
  }

  /** The next player has the device: show their cards. @param {number} seat */
  uncover(seat) {
    this.holder = seat;
    if (this.match) this.#receive(this.match, []);
  }

  async #refresh() {
    if (this.room.match_id) this.#receive(await get(`/matches/${this.room.match_id}`), []);
  }

  /** @param {Match} match @param {MatchEvent[]} events */
  #receive(match, events) {
    if (this.#waiting.push({ match, events }) === 1) this.#work();
  }

  async #work() {
    for (; this.#waiting.length; this.#waiting.shift()) {
      const { match, events } = this.#waiting[0];
      await showingProblems(() => this.#show(match, events));
    }
  }

  /** @param {Match} match @param {MatchEvent[]} events */
  async #show(match, events) {
    const shown = this.match?.id === match.id ? this.match : null;
    const seen = shown?.seq ?? 0;
    if (match.seq < seen) return;
    const fresh = events.filter((event) => event.seq > seen);
    if (!shown) [this.holder, this.verdicts, this.log, this.inLobby] = [null, [], [], false];
    const view = this.onOneDevice ? await this.#asHolderSees(match) : match;
    await keepOpening(view, fresh);
    await this.#checkDeals(view);
    if (view.seq !== seen) [this.choice, this.hint] = [NO_CHOICE, null];
    for (const event of fresh) this.#announce(event, view);

    const followable = fresh.length === view.seq - seen && fresh.length <= MOST_STAGED;
    const stages = stagesBetween(shown, followable ? fresh : [], view);
    for (const stage of stages) {
      this.match = stage.view;
      if (stage.flights.length) animate(stage.flights, this.draw);
      else this.draw();
      const moreToShow =
        stage.view !== view || this.#waiting.some((next) => next.match.seq > view.seq);
      const behind = this.#waiting.length > MOST_STAGED;
      // Without motion there is still a pause where cards would otherwise never be seen.
      const worthSeeing =
        !wantsStillness() || (stage.view !== view && stage.flights[0].to === "table");
      if (moreToShow && worthSeeing && !behind && !document.hidden) await sleep(stage.hold);
    }
  }

  /** Cards stay uncovered only while their seat keeps the turn. @param {Match} match @returns {Promise<Match>} */
  async #asHolderSees(match) {
    if (match.hand.turn !== this.holder) this.holder = null;
    if (this.holder === null) {
      return {
        ...match,
        you: null,
        cards: [],
        legal: { ...NOTHING_LEGAL, deal: match.status === "between_hands" },
      };
    }
    return match.you === this.holder ? match : get(`/matches/${match.id}?seat=${this.holder}`);
  }

  /** @param {Match} match */
  async #checkDeals(match) {
    for (const secret of match.secrets.slice(this.verdicts.length)) {
      this.verdicts.push(
        await checkDeal(keptFor(match), this.verdicts.length + 1, secret, match.rules.deck),
      );
    }
  }

  /** @param {MatchEvent} event @param {Match} match */
  #announce(event, match) {
    const line = { key: event.seq, text: narrate(event, seatNames(match.seats)) };
    this.log = [...this.log, line].slice(-MOST_LOG_LINES);
    if (
      event.seat !== null &&
      event.seat !== this.match?.you &&
      ["take", "done", "transfer"].includes(event.type)
    ) {
      this.#say(event.seat, named("say", event.type), SAY_MS / 2);
    }
  }

  /** @param {number} seat @param {string} text */
  #say(seat, text, ms = SAY_MS) {
    const saying = { text };
    this.sayings.set(seat, saying);
    setTimeout(() => {
      if (this.sayings.get(seat) === saying) this.sayings.delete(seat);
      this.draw();
    }, ms);
  }
}
