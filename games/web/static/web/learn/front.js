// The front page's offer of the course, and its daily puzzle. It is in the first load, so it
// imports nothing else of this folder.

import { client } from "../api/client.js";
import { redraw, resource, serverNow } from "../api/live.js";
import { session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { fan } from "../ui/cards.js";
import { icon, iconButton } from "../ui/controls.js";

const DAY_MS = 86_400_000;

/** As the page opened, or the offer would vanish under a finger when a guest is made. */
const isNewcomer = !session();

const today = resource(
  () => Promise.all([client.getDailyPuzzle(), session() && client.getPuzzleRecord()]),
  { stamp: () => Math.floor(serverNow() / DAY_MS) },
);

/** @param {string} href @param {import("../lib/dom.js").Child} emblem @param {string} title
 * @param {string} note @param {import("../lib/dom.js").Child} [end] */
const row = (href, emblem, title, note, end) =>
  h(
    "a",
    { href },
    h("span.emblem", null, emblem),
    h("span.grow", null, h("span.name", null, title), h("small", null, note)),
    end,
  );

function courseOffer() {
  const stage = recall("course");
  if (stage ? stage !== "begun" : !isNewcomer) return null;
  return h(
    "li",
    { key: "course" },
    row("/learn", icon("hint"), t(stage ? "course.resume" : "course.new"), t("course.offer")),
    iconButton("close", t("course.skip"), () => (remember("course", "over"), redraw())),
  );
}

export function learningPanel() {
  const [puzzle, record] = today.read().value ?? [];
  const cards = puzzle && fan(puzzle.yours.slice(0, 3));
  const n = record?.streak ?? 0;
  const note = t(n || puzzle?.first_attempt ? "puzzle.streak" : "puzzle.start_streak", { n });
  const end = [puzzle?.first_attempt?.solved && h("span.badge", null, t("puzzle.was_solved")), icon("next")];
  const figures = record?.tried && t("puzzle.record", { rating: record.rating, solved: record.solved });
  return h(
    "section.panel.learning",
    { key: "learning" },
    h(
      "ul.list",
      null,
      courseOffer(),
      h("li", { key: "daily" }, row("/puzzles/daily", cards, t("puzzle.daily"), note, end)),
      figures ? h("li", null, row("/puzzles", icon("score"), t("puzzle.more"), figures, icon("next"))) : null,
    ),
  );
}
