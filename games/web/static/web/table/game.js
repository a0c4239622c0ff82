// What an open room's screen shows. The library's table knows how things stand; this plays its
// updates out at a pace that can be followed, and holds what the player has picked.

import { client, unless } from "../api/client.js";
import { live } from "../api/live.js";
import { fetchQuitters, hasEnded, haveSettingsChanged, withoutQuitters } from "../api/rooms.js";
import { named } from "../lib/i18n.js";
import { sleep } from "../lib/tools.js";
import { showingProblems } from "../ui/controls.js";
import { isSameAttack } from "./bout.js";
import { NO_CHOICE, carryOver } from "./choice.js";
import { Device } from "./device.js";
import { forcedMove, pauseBeforeForcedMove } from "./forced.js";
import { canBeOvertaken, endsOpenRound, tooLate } from "./late.js";
import { MOST_LOGGED, missedEvents } from "./log.js";
import { animate, wantsStillness } from "./motion.js";
import { tellMatchNews, tellRoomNews } from "./news.js";
import { settings } from "./settings.js";
import { Sight } from "./sight.js";
import { stagesBetween, withoutMoves } from "./stages.js";

/** @typedef {import("../durak-client/index.js").Update} Update */
/** @typedef {{match: Match} & Pick<Update, "events" | "proofs">} Step */

const MOST_STAGED = 6;
const SAY_MS = 2200;
const LATENESS_MS = 2500;
const SAID_ALOUD = ["take", "done", "transfer", "show"];

export class Game {
  /** The view on screen. @type {Match | null} */
  match = null;
  choice = NO_CHOICE;
  /** @type {{move: Move, reason: string} | null} */
  hint = null;
  /** The move that is about to be made unasked. @type {import("./forced.js").ForcedMove | null} */
  forced = null;
  sending = false;
  /** For a moment, it takes the prompt's place. @type {string | null} */
  lateness = null;
  /** Between matches, the lobby is shown in place of the result. */
  inLobby = false;
  /** Speech bubbles by seat. @type {Map<number, {text: string}>} */
  sayings = new Map();
  /** The latest events that this page has heard. @type {MatchEvent[]} */
  log = [];
  /** One for each ended hand. @type {import("../durak-client/index.js").Proof[]} */
  proofs = [];
  /** Once a rated match has ended. @type {import("../durak-client/schema.js").RatingChange[]} */
  ratingChanges = [];
  /** @type {import("../tournaments/table.js").TournamentTable | null} */
  tournament = null;
  sight = new Sight();
  #device;
  /** The newest view, which the screen may not have reached. @type {Match | null} */
  #heard = null;
  /** @type {Step[]} */
  #waiting = [];
  #allShown = Promise.resolve();
  #forcedTimer = 0;
  #latenessTimer = 0;
  /** When the forced move is due. Others' passes do not put it off. @type {number | null} */
  #forcedAt = null;
  /** It fell due while an earlier move was still unanswered. */
  #isForcedOverdue = false;
  /** After a timeout or a refusal, nothing is played unasked until the player moves again.
   * Passes made for someone who has walked away would keep a bot from ever standing in. */
  #waitsForPlayer = false;
  #isSkipping = false;
  /** @type {Card[]} */
  #throwing = [];
  /** Tapped while those were on their way. @type {Card[]} */
  #toThrowNext = [];

  /** @param {import("../durak-client/index.js").Table} table @param {() => void} draw */
  constructor(table, draw) {
    this.table = table;
    this.room = table.room;
    this.draw = draw;
    this.#device = new Device(table);
  }

  get onOneDevice() {
    return this.room.mode === "same_device";
  }

  /** The seat to call "you". A shared device has none, nor has a watcher. */
  get you() {
    return this.onOneDevice || this.isWatching ? null : this.room.your_seats[0];
  }

  get isWatching() {
    return this.table.watching;
  }

  /** Whether cards are on their way that others may follow, with no turn to wait for. */
  get isThrowing() {
    return this.#throwing.length > 0;
  }

  /** A test of whether play still stands where it does now: in this hand, or after it. */
  whileThisHand() {
    const stage = () => [this.match?.id, this.match?.hand.number, this.match?.status].join();
    const asked = stage();
    return () => stage() === asked;
  }

  /** By the server's clock, or this device's until the server has told that. @param {string} moment */
  secondsUntil(moment) {
    return this.table.secondsUntil(moment) ?? Math.max(0, Date.parse(moment) - Date.now()) / 1000;
  }

  /** How many people are watching. Only those at the table are told. */
  get watchers() {
    return live.inbox?.rooms.find(({ id }) => id === this.room.id)?.watchers ?? 0;
  }

  /** @param {Update} update */
  hear({ room, match, events, reactions, proofs }) {
    tellRoomNews(this.room, room);
    if (haveSettingsChanged(this.room, room)) this.inLobby = true;
    this.room = room;
    if (!room.match_id) this.match = null;
    for (const { seat, code } of reactions) this.#say(seat, named("reaction", code));
    if (match && match !== this.#heard) this.#receive({ match, events, proofs });
    else this.draw();
  }

  /** Ask for the next match, giving up the one in play if there is one. */
  ready() {
    return this.table.ready({ abandon: Boolean(this.match && !hasEnded(this.match)) });
  }

  /** @param {import("./choice.js").Choice} choice @param {Move | null} move what it plainly means
   * @param {Match} seen the view that it was made from */
  choose(choice, move, seen) {
    this.choice = carryOver(choice, seen, this.match ?? seen);
    this.hint = this.lateness = null;
    this.draw();
    return showingProblems(() => move && this.play(move, seen));
  }

  /** A card that is tapped while another is on its way follows it. @param {Card} card */
  async throwNext(card) {
    if ([...this.#throwing, ...this.#toThrowNext].includes(card)) return;
    this.#toThrowNext.push(card);
    this.choice = { cards: [...this.choice.cards, card], target: null };
    this.draw();
  }

  openLobby() {
    this.inLobby = true;
    this.draw();
  }

  /** @param {Move} move @param {Match | null} seen the view it was chosen from */
  async play(move, seen = this.match) {
    if (!seen || (this.sending && move.type !== "resign")) return;
    this.sending = true;
    const isOpenThrow = seen.rules.throw_order === "open" && move.type === "attack";
    [this.#throwing, this.#toThrowNext] = [(isOpenThrow && move.cards) || [], []];
    this.#forcedAt = null;
    this.#waitsForPlayer = false;
    this.draw();
    try {
      const seat = move.type === "deal" ? null : seen.you;
      const { result, problem } = await this.table.move({ seat, ...move }, seen);
      if (result === "too_late" && move.cards) this.choice = NO_CHOICE;
      await this.#allShown;
      if (result === "too_late" && canBeOvertaken(seen, move)) this.#tellTooLate(move);
      else if (problem) throw problem;
    } finally {
      this.sending = false;
      this.#throwing = [];
      this.sight.forgetEarlier();
      this.draw();
    }
    if (this.#toThrowNext.length) await this.#followThrow(seen);
    if (!this.#isForcedOverdue) return;
    this.#isForcedOverdue = false;
    await this.showAgain();
  }

  /** They stay picked instead if the defender has meanwhile taken, which changes what a throw means.
   * @param {Match} seen the view in which the first was thrown */
  async #followThrow(seen) {
    const now = this.match;
    if (!now || !isSameAttack(seen, now)) return this.#tellTooLate({ type: "attack" });
    const fitting = this.#toThrowNext.filter((card) => now.legal.attack.includes(card));
    const cards = fitting.slice(0, now.legal.attack_max);
    if (!cards.length) return this.#tellTooLate({ type: "attack" });
    this.choice = { cards, target: null };
    const isTaking = (/** @type {Match} */ { hand }) => hand.phase === "pick_up";
    if (!settings.one_tap || isTaking(now) !== isTaking(seen)) return this.draw();
    await this.play({ type: "attack", cards }, now);
  }

  /** @param {Move} move */
  #tellTooLate(move) {
    this.lateness = tooLate(move);
    clearTimeout(this.#latenessTimer);
    this.#latenessTimer = setTimeout(() => ((this.lateness = null), this.draw()), LATENESS_MS);
    this.draw();
  }

  async askForHint() {
    if (!this.match) return;
    const { id, seq, you } = this.match;
    const hint = await client.getHint(id, { seat: you ?? undefined });
    if (this.match?.seq !== seq) return;
    this.choice = { cards: hint.move.cards, target: hint.move.target };
    this.hint = hint;
    this.draw();
  }

  /** Have the bots finish the hand at once. */
  async skip() {
    this.#isSkipping = true;
    if (this.match) await client.skipAhead(this.match.id);
  }

  /** The next player has the device: show their cards. @param {number} seat */
  uncover(seat) {
    this.#device.holder = seat;
    this.showAgain();
  }

  /** After a change in what may be shown, or played unasked. */
  async showAgain() {
    if (this.#heard) await this.#receive({ match: this.#heard, events: [], proofs: [] });
  }

  /** @param {Step} step */
  #receive(step) {
    this.#heard = step.match;
    if (this.#waiting.push(step) === 1) this.#allShown = this.#work();
    return this.#allShown;
  }

  async #work() {
    clearTimeout(this.#forcedTimer);
    for (; this.#waiting.length; this.#waiting.shift())
      await showingProblems(() => this.#show(this.#waiting[0]));
    const { match, forced } = this;
    if (!match || !forced) return void (this.#forcedAt = null);
    const now = Date.now();
    this.#forcedAt ??= now + pauseBeforeForcedMove(this, match);
    const playForced = () => showingProblems(() => this.#playForced(forced));
    this.#forcedTimer = setTimeout(playForced, this.#forcedAt - now);
  }

  /** @param {import("./forced.js").ForcedMove} move */
  async #playForced(move) {
    this.#isForcedOverdue = this.sending;
    try {
      await this.play(move).catch(unless("stale"));
    } catch (error) {
      this.#waitsForPlayer = true;
      await this.showAgain();
      throw error;
    }
  }

  /** @param {Step} step */
  async #show({ match, events, proofs }) {
    if (match.id !== this.table.match?.id) return;
    const shown = this.match?.id === match.id ? this.match : null;
    const seen = shown?.seq ?? 0;
    this.proofs = [...this.proofs.filter(({ match_id }) => match_id === match.id), ...proofs];
    if (!shown) {
      [this.#device.holder, this.inLobby, this.ratingChanges] = [null, false, []];
      this.log = this.isWatching ? [] : await missedEvents(match, events);
    }
    if (shown?.hand.number !== match.hand.number) this.#isSkipping = false;
    for (const event of events) this.note(event, match);
    if (match.seq < seen) return; // a seat's view of a shared device can be ahead of the table's
    const credited = await this.#withoutQuitters(match);
    const { view, forced } = await this.#prepare(credited);
    if (view.seq !== seen) {
      this.choice = shown ? carryOver(this.choice, shown, view) : NO_CHOICE;
      this.hint = null;
    }
    if (shown) tellMatchNews(shown, view, events);

    const followable =
      events.length === view.seq - seen && events.length <= MOST_STAGED && !this.#isSkipping;
    for (const stage of stagesBetween(shown, followable ? events : [], view)) {
      this.match = stage.view;
      this.sight.note(stage.view);
      this.forced = stage.view === view ? forced : null;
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

  /** A watcher is not told who quit, and can only go by who is away. @param {Match} match */
  async #withoutQuitters(match) {
    const { id, status, seats, winners } = match;
    if (this.isWatching) return { ...match, winners: winners.filter((seat) => !seats[seat].away) };
    if (this.room.mode !== "online") return match;
    if (!this.room.rated || status !== "finished")
      return withoutQuitters(match, await fetchQuitters(match));
    if (!this.ratingChanges.length) {
      const page = await client.listRatingChanges(id).catch(unless("not_found"));
      this.ratingChanges = page?.results ?? [];
    }
    return { ...match, winners: winners.filter((seat) => !this.ratingChanges[seat]?.quit) };
  }

  /** The view to draw, and the move to make unasked. @param {Match} match */
  async #prepare(match) {
    const mover = this.onOneDevice ? await this.#device.asMoverSees(match) : match;
    const hasDevice = !this.onOneDevice || mover.you === this.#device.holder;
    const forced =
      settings.auto_pass && !this.#waitsForPlayer ? forcedMove(mover, hasDevice) : null;
    const view = this.onOneDevice ? await this.#device.asHolderSees(mover, !!forced) : match;
    return { view: forced ? withoutMoves(view) : view, forced };
  }

  /** @param {MatchEvent} event @param {Match} match the view that it led to */
  note(event, match) {
    const { seat, type, by } = event;
    this.log = [...this.log, event].slice(-MOST_LOGGED);
    if (seat !== null && seat === this.you && by === "clock" && !endsOpenRound(match, event))
      this.#waitsForPlayer = true;
    if (match.seq - event.seq >= MOST_STAGED) return; // a long absence would draw a bubble for each
    if (type === "done" && match.rules.throw_order === "open") return; // the seat is marked instead
    if (seat !== null && seat !== this.match?.you && SAID_ALOUD.includes(type))
      this.#say(seat, named("say", type), SAY_MS / 2);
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
