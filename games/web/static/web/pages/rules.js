// /rules: how to play.

import { byId, h } from "../lib/dom.js";
import { addTexts, t } from "../lib/i18n.js";
import { faceUp } from "../ui/cards.js";
import { link } from "../ui/controls.js";
import { showPage } from "../ui/page.js";

await addTexts("rules");

const TOPICS = /** @type {const} */ ([
  "aim",
  "lead",
  "bout",
  "throw",
  "end",
  "transfer",
  "draw",
  "penalties",
]);
const HOUSE_RULES = /** @type {const} */ ([
  "teams",
  "open",
  "neighbours",
  "opening_limit",
  "opening_transfer",
  "show_trump",
  "deck",
  "next_leader",
]);

/** @param {Card} attack @param {Card} defence */
const pair = (attack, defence) =>
  h("div.pair", null, faceUp(attack), faceUp(defence, { "data-cover": true }));

const example = h(
  "figure.example.felt",
  null,
  pair("7C", "JC"),
  pair("AS", "6H"),
  h("figcaption", null, t("rules.example")),
);

/** @param {(typeof TOPICS | typeof HOUSE_RULES)[number] | "keys"} topic @param {string} heading */
const section = (topic, heading = "h2") =>
  h(
    "section.stack",
    null,
    h(heading, null, t(`rules.${topic}`)),
    h("p", null, t(`rules.${topic}.text`)),
    topic === "bout" && example,
  );

showPage(
  t("rules.title"),
  link(t("course.offer"), "/learn", { "data-look": "primary" }),
  h(
    "div.panel.stack.prose",
    null,
    TOPICS.map((topic) => section(topic)),
  ),
  h(
    "div.panel.stack.prose",
    { id: "house" },
    h("h2", null, t("rules.house")),
    h("p.note", null, t("rules.house.text")),
    HOUSE_RULES.map((topic) => section(topic, "h3")),
  ),
  h("div.panel.prose", null, section("keys")),
);
// The browser looked for it before it was drawn.
if (location.hash === "#house") byId("house").scrollIntoView();
