// /rules: how to play.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { faceUp } from "../ui/cards.js";
import { showPage } from "../ui/page.js";

const TOPICS = /** @type {const} */ ([
  "aim",
  "lead",
  "bout",
  "throw",
  "end",
  "transfer",
  "draw",
  "penalties",
  "keys",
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
const sections = TOPICS.map((topic) =>
  h(
    "section.stack",
    null,
    h("h2", null, t(`rules.${topic}`)),
    h("p", null, t(`rules.${topic}.text`)),
    topic === "bout" && example,
  ),
);

showPage(t("rules.title"), h("div.panel.stack.prose", null, sections));
