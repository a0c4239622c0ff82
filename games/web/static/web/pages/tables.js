// /tables: listed tables with a free seat, and public matches to watch.

import { Problem, client, firstPages } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { live, resource } from "../api/live.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { named, shownName, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { range } from "../lib/tools.js";
import { GAMES } from "../setup/rule-fields.js";
import { openTableForm } from "../setup/table-form.js";
import { onceIntroduced } from "../strangers/introduction.js";
import { joinTable } from "../strangers/joining.js";
import { button, choices, icon, link, primary } from "../ui/controls.js";
import { nameField, submitName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { keepDrawn, showPage, start } from "../ui/page.js";
import { problemNote } from "../ui/problems.js";
import { duration, houseWords, variantName } from "../ui/rule-words.js";

/** @typedef {import("../durak-client/schema.js").PublicTable} PublicTable */

const REFRESH_SECONDS = 5;
/** A table of teams is listed as that, with transfer or without. */
const GAME_FILTERS = { any: {}, ...GAMES, teams: { teams: true } };
const GONE = ["not_found", "room_full", "seat_taken", "room_closed", "room_expired"];

/** @type {{in_play: boolean, game: keyof typeof GAME_FILTERS, seats: number}} */
let filter = { in_play: false, game: "any", seats: 0, ...recall("tables", sessionStorage) };
let pagesShown = 1;

const listing = resource(load, { stamp: () => [filter, pagesShown], every: () => REFRESH_SECONDS });

start(async () => {
  draw();
  await ensureGuest(null);
  keepDrawn(draw);
});

async function load() {
  const asked = filter;
  const query = { in_play: asked.in_play, seats: asked.seats || undefined };
  const { items, hasMore } = await firstPages(pagesShown, (cursor) =>
    client.listTables({ ...query, ...GAME_FILTERS[asked.game], cursor }),
  );
  // By id: a table that fills can move from one page to another.
  const found = new Map(items.map((table) => [table.id, table]));
  return { asked, tables: [...found.values()], hasMore };
}

/** @param {Partial<typeof filter>} change */
function narrow(change) {
  [filter, pagesShown] = [{ ...filter, ...change }, 1];
  remember("tables", filter, sessionStorage);
  draw();
}

/** @param {PublicTable} table */
async function join(table) {
  try {
    await joinTable(table);
  } catch (error) {
    if (!(error instanceof Problem && GONE.includes(error.code))) throw error;
    toast(t("tables.gone"));
    await listing.refresh();
  }
}

function create() {
  openTableForm({
    title: t("tables.create"),
    action: t("tables.open"),
    preface: nameField,
    async save(settings) {
      await submitName(ensureGuest);
      const room = await client.createRoom({ mode: "online", ...settings });
      location.assign(`/play/${room.id}`);
    },
  });
}

function filters() {
  /** @param {"game" | "seats"} key @param {[string | number, string][]} options */
  const select = (key, options) =>
    h(
      "select",
      {
        "aria-label": t(`option.${key}`),
        value: filter[key],
        onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
          narrow({ [key]: options[target.selectedIndex][0] }),
      },
      options.map(([value, label]) => h("option", { value }, label)),
    );
  const games = Object.keys(GAME_FILTERS);
  return h(
    "div.row",
    null,
    select("game", games.map((game) => [game, named("filter", game)])),
    select("seats", [0, 2, 3, 4, 5, 6].map((n) => [n, t(n ? "players" : "filter.seats", { n })])),
  );
}

/** @param {PublicTable} table */
function row(table) {
  const { id, rules, seats, free_seats, turn_seconds, players, watchers } = table;
  const taken = seats - free_seats;
  const details = [
    t("rule.clock", { time: duration(turn_seconds) }),
    rules.deck !== 36 && t("cards", { n: rules.deck }),
    rules.penalty_limit > 0 && t("rule.penalties", { n: rules.penalty_limit }),
    ...houseWords(rules),
    watchers > 0 && t("tables.watchers", { n: watchers }),
  ];
  const dots = range(seats).map((seat) => h("i", { "data-taken": seat < taken }));
  return h(
    "li",
    { key: id },
    h(
      "span.grow",
      { id: `table-${id}` },
      h("span.name", null, variantName(rules)),
      h("small.people", null, players.map(({ name }) => shownName(name)).join(", ")),
      h(
        "small",
        null,
        h("span.dots", { role: "img", "aria-label": t("tables.taken", { taken, seats }) }, dots),
        details.filter(Boolean).join(" · "),
      ),
    ),
    wayIn(table),
  );
}

/** @param {PublicTable} table */
function wayIn(table) {
  const { id, in_play } = table;
  const described = { "aria-describedby": `table-${id}` };
  if (live.inbox?.rooms.some((own) => own.id === id)) return link(t("tables.return"), `/play/${id}`, described);
  if (in_play) return link(t("watch"), `/watch/${id}`, described);
  return button(t("tables.join"), () => onceIntroduced(() => join(table)), described);
}

function draw() {
  const { value, problem } = session() ? listing.read() : { value: null, problem: null };
  const { tables = null, hasMore = false } = value?.asked === filter ? value : {};
  const isNarrowed = filter.game !== "any" || filter.seats > 0;
  const nothing = isNarrowed ? "no_match" : filter.in_play ? "none_in_play" : "none_open";
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, t("tables.free")],
    [true, t("tables.in_play")],
  ];
  const choose = (/** @type {boolean} */ in_play) => narrow({ in_play });
  showPage(
    t("tables.title"),
    primary(t("tables.create"), create),
    h(
      "section.panel.stack",
      null,
      choices(t("tables.title"), kinds, filter.in_play, choose, "segments.untitled"),
      filters(),
      problemNote(problem, listing.refresh),
      tables?.length === 0
        ? h("p.nothing", null, icon(filter.in_play ? "eye" : "online"), t(`tables.${nothing}`))
        : h("ul.list.tables", { "aria-busy": !tables }, tables?.map(row)),
      hasMore && button(t("more"), () => (pagesShown++, draw())),
    ),
  );
}
