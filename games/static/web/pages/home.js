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
};

/** @type {typeof DEFAULTS} */
const options = { ...DEFAULTS, ...recall("options") };
let levels = [options.level];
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
    resume: !online,
  };
  const room = await call("POST", "/rooms", body, { "Idempotency-Key": randomHex(16) });
  await setLevel(room, level); // a saved game comes back with the bots it had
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
    remember("options", options);
    draw();
  };
  return choices(
    named("option", key),
    values.map((value) => [value, label(value)]),
    options[key],
    choose,
    look,
  );
}

function newGame() {
  const { mode, seats } = options;
  const same = (/** @type {Room} */ room) =>
    ruleWords(room.rules).join() === ruleWords(chosenRules()).join();
  const saved = mode !== "online" && rooms.some((room) => room.mode === mode && same(room));
  return form(
    play,
    option("mode", MODES, (each) => [icon(each), t(`mode.${each}`)], "tiles"),
    mode === "online" && nameField(),
    option("transfer", [false, true], (on) => t(on ? "variant.transfer" : "variant.throw_in")),
    option("seats", [2, 3, 4, 5, 6], String),
    mode === "computer" && option("level", levels, (level) => named("level", level)),
    mode === "online" &&
      option("turn_seconds", CLOCKS, (seconds) => (seconds ? duration(seconds) : t("clock.none"))),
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
    submit(t(mode === "online" ? "home.create" : saved ? "home.resume" : "home.play")),
  );
}

/** @param {Room} room */
function roomRow(room) {
  const names = seatNames(room.seats);
  const others = room.seats.filter(({ seat, player }) => player && !room.your_seats.includes(seat));
  const title = others.map(({ seat }) => names[seat]).join(", ") || t(`mode.${room.mode}`);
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
        h("small", null, ruleWords(room.rules).join(" · ")),
      ),
      room.your_turn && room.mode === "online" && h("span.badge", null, t("your_turn")),
      icon("next"),
    ),
  );
}

function draw() {
  const rows = rooms.map(roomRow);
  show(
    t("durak"),
    hero(),
    h(
      "main.page.stack.raised",
      null,
      h("section.panel", null, newGame()),
      rows.length > 0 &&
        h(
          "section.panel",
          { key: "rooms" },
          h("h2", null, t("home.games")),
          h("ul.list", null, rows.slice(0, MOST_LISTED)),
          rows.length > MOST_LISTED &&
            h(
              "details",
              null,
              h("summary", null, t("more")),
              h("ul.list", null, rows.slice(MOST_LISTED)),
            ),
        ),
    ),
    footer(),
  );
}
