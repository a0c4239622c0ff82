// /: choose a game, or go back to one.

import { ensureGuest, refreshGuest } from "../api/guest.js";
import { call, get, session, unless } from "../api/http.js";
import { setLevel } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { randomHex } from "../lib/tools.js";
import { choices, form, icon, submit } from "../ui/controls.js";
import { nameField, submitName } from "../ui/name-field.js";
import { footer, hero, show, start } from "../ui/page.js";
import { duration, ruleWords, seatNames } from "../ui/words.js";

/** @type {Mode[]} */
const MODES = ["computer", "online", "same_device"];
const CLOCKS = [0, 30, 60, 86_400];
const PASS_CLOCKS = [0, 5, 10, 20];
const MOST_LISTED = 8;
const DEFAULTS = {
  mode: MODES[0],
  transfer: false,
  seats: 2,
  level: "standard",
  deck: 36,
  throw_in: "all",
  penalty_limit: 0,
  turn_seconds: 0,
  pass_seconds: 0,
};

/** @type {typeof DEFAULTS} */
const options = { ...DEFAULTS, ...recall("options") };
let levels = [options.level];
/** A saved game keeps its level, unless another is picked here. */
let isLevelPicked = false;
/** @type {Room[]} */
let rooms = [];

start(async () => {
  draw();
  const [config, own] = await Promise.all([
    get("/config"),
    session() && get("/rooms").catch(unless("unauthenticated")),
    refreshGuest(),
  ]);
  levels = config.bot_levels;
  rooms = own?.results ?? [];
  draw();
});

function chosenRules() {
  const { seats, deck, transfer, penalty_limit } = options;
  return { seats, deck, transfer, penalty_limit, throw_in: seats > 3 ? options.throw_in : "all" };
}

/** The game that the chosen mode and rules would continue. */
function savedGame() {
  const rules = Object.entries(chosenRules());
  const latest = rooms.find(
    (room) =>
      room.mode === options.mode &&
      rules.every(([key, value]) => room.rules[/** @type {keyof Rules} */ (key)] === value),
  );
  return options.mode !== "online" && latest?.in_play ? latest : null;
}

/** @returns {typeof DEFAULTS} */
function shownOptions() {
  const savedLevel = savedGame()?.seats.find(({ bot }) => bot)?.bot;
  return savedLevel && !isLevelPicked ? { ...options, level: savedLevel } : options;
}

async function play() {
  const { mode, level, seats } = options;
  const online = mode === "online";
  await (online ? submitName(ensureGuest) : ensureGuest(null));
  const body = {
    mode,
    preset: seats === 2 ? "duel" : "table",
    rules: chosenRules(),
    bots: mode === "computer" ? Array(seats - 1).fill(level) : null,
    turn_seconds: online ? options.turn_seconds : 0,
    pass_seconds: online ? options.pass_seconds : 0,
    resume: !online,
  };
  const room = await call("POST", "/rooms", body, { "Idempotency-Key": randomHex(16) });
  // A room that is resumed comes back with the bots it had.
  if (isLevelPicked || !room.in_play) await setLevel(room, level);
  location.assign(`/play/${room.id}${online ? "" : "#new"}`);
}

/**
 * @template {keyof typeof DEFAULTS} Key
 * @param {Key} key
 * @param {(typeof DEFAULTS)[Key][]} values
 * @param {(value: (typeof DEFAULTS)[Key]) => import("../lib/dom.js").Child} label
 * @param {string} [look]
 */
function option(key, values, label, look) {
  const choose = (/** @type {(typeof DEFAULTS)[Key]} */ value) => {
    options[key] = value;
    isLevelPicked ||= key === "level";
    remember("options", options);
    draw();
  };
  return choices(
    named("option", key),
    values.map((value) => [value, label(value)]),
    shownOptions()[key],
    choose,
    look,
  );
}

function newGame() {
  const { mode, seats } = options;
  const noPassClock = t(options.turn_seconds ? "clock.as_turn" : "clock.none");
  return form(
    play,
    option("mode", MODES, (each) => [icon(each), t(`mode.${each}`)], "tiles"),
    mode === "online" && nameField(),
    option("transfer", [false, true], (on) => t(on ? "variant.transfer" : "variant.throw_in")),
    option("seats", [2, 3, 4, 5, 6], String),
    mode === "computer" && option("level", levels, (level) => named("level", level)),
    mode === "online" && [
      option("turn_seconds", CLOCKS, (seconds) => (seconds ? duration(seconds) : t("clock.none"))),
      option("pass_seconds", PASS_CLOCKS, (seconds) => (seconds ? duration(seconds) : noPassClock)),
    ],
    h(
      "details",
      null,
      h(
        "summary",
        null,
        t("option.more"),
        h("small", null, ruleWords(chosenRules()).slice(2).join(" · ")),
      ),
      h(
        "div.stack",
        null,
        option("deck", [36, 52], (n) => t("cards", { n })),
        option("penalty_limit", [0, 6], (n) =>
          n ? t("rule.penalties", { n }) : t("length.single"),
        ),
        // With three seats or fewer, everyone is a neighbour.
        seats > 3 && option("throw_in", ["all", "neighbours"], (who) => named("throw_in", who)),
      ),
    ),
    submit(t(mode === "online" ? "home.create" : savedGame() ? "home.resume" : "home.play")),
  );
}

/** Such a room holds nothing to go back to, but stays open until it is left. @param {Room} room */
const isFinished = (room) => room.mode !== "online" && !room.in_play;

/** @param {Room} room */
function roomRow(room) {
  const names = seatNames(room.seats);
  const others = room.seats.filter(({ seat, player }) => player && !room.your_seats.includes(seat));
  const title = others.map(({ seat }) => names[seat]).join(", ") || t(`mode.${room.mode}`);
  const details = [...(isFinished(room) ? [t("home.finished")] : []), ...ruleWords(room.rules)];
  return h(
    "li",
    { key: room.id },
    h(
      "a",
      { href: `/play/${room.id}` },
      icon(room.mode),
      h(
        "span.grow",
        null,
        h("span.name", null, title),
        h("small", null, details.join(" · ")),
      ),
      room.your_turn && room.mode === "online" && h("span.badge", null, t("your_turn")),
      icon("next"),
    ),
  );
}

function ownGames() {
  const listed = rooms.filter((room) => !isFinished(room)).slice(0, MOST_LISTED);
  const rest = rooms.filter((room) => !listed.includes(room));
  const label = t(rest.every(isFinished) ? "home.finished_games" : "more");
  return h(
    "section.panel",
    { key: "rooms" },
    listed.length > 0 && [h("h2", null, t("home.games")), h("ul.list", null, listed.map(roomRow))],
    rest.length > 0 &&
      h("details", null, h("summary", null, label), h("ul.list", null, rest.map(roomRow))),
  );
}

function draw() {
  show(
    t("durak"),
    hero(),
    h(
      "main.page.stack.raised",
      null,
      h("section.panel", null, newGame()),
      rooms.length > 0 && ownGames(),
    ),
    footer(),
  );
}
