// Cards, drawn on 100 by 140 units from the shapes in templates/web/drawings.svg.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { icon } from "./controls.js";

const TURNED = "rotate(180 50 70)";
const [LEFT, MIDDLE, RIGHT] = [36.5, 50, 63.5];

/** The heights of the pips in the side columns, then in the middle one.
 * @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[24, 55, 85, 116], [70]],
  T: [
    [24, 55, 85, 116],
    [39.5, 100.5],
  ],
};

/** @param {Card} card */
export const cardName = ([rank, suit]) =>
  t("card", { rank: named("rank", rank), suit: named("of", suit) });

/** @param {Card[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(", ");

/** A card to look at. `data-card` lets motion.js follow it from place to place.
 * @param {Card} card @param {import("../lib/dom.js").Props} [props] */
export const faceUp = (card, props) =>
  h(
    "span.card",
    { key: card, "data-card": card, role: "img", "aria-label": cardName(card), ...props },
    face(card),
  );

/** @param {import("../lib/dom.js").Props} [props] */
export const faceDown = (props) => h("span.card.back", props);

/** The backs of a hand, spread out. @param {number} count */
export const fanOfBacks = (count) =>
  range(count).map((index) => faceDown({ vars: { turn: index - (count - 1) / 2 } }));

/** The corner of a card that everybody has been shown. */
export const shownMark = () => h("span.shown-mark", { title: t("shown") }, icon("eye"));

/** @param {string} suit */
export const suitMark = (suit) =>
  h(
    "svg.suit",
    { viewBox: "-11 -11 22 22", "data-suit": suit, "aria-hidden": true },
    pip(suit, 0, 0, 1),
  );

/** A decorative fan. @param {Card[]} cards */
export function fan(cards) {
  const turned = cards.map((card, index) =>
    faceUp(card, { vars: { turn: index - (cards.length - 1) / 2 } }),
  );
  return h("div.fan", { "aria-hidden": true }, turned);
}

/** The rank is set by CSS from `data-index`, so that it is never taken for a label.
 * @param {Card} card */
export function face([rank, suit]) {
  const index = rank === "T" ? "10" : named("index", rank);
  const corners = [pip(suit, 13.5, 39, 0.76), pip(suit, 86.5, 101, -0.76)];
  const drawing = h("svg", { viewBox: "0 0 100 140" }, picture(rank, suit), corners);
  return h("span.face", { "data-suit": suit, "data-index": index, "aria-hidden": true }, drawing);
}

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return [h("circle.halo", { cx: 50, cy: 70, r: 27 }), pip(suit, 50, 70, 1.9)];
  if (rank in PIPS) {
    const [sides, middle] = PIPS[rank];
    const places = [
      ...sides.flatMap((y) => [
        [LEFT, y],
        [RIGHT, y],
      ]),
      ...middle.map((y) => [MIDDLE, y]),
    ];
    return places.map(([x, y]) => pip(suit, x, y, y > 70 ? -0.92 : 0.92));
  }
  const href = `#court-${rank}`;
  return [
    h("rect.halo", { x: 27, y: 12, width: 46, height: 116, rx: 4 }),
    h("use", { href }),
    h("use", { href, transform: TURNED }),
    h("path.belt", { d: "M27 70h46" }),
  ];
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale below 0, upside down */
const pip = (suit, x, y, scale) =>
  h("use", { href: `#suit-${suit}`, transform: `translate(${x} ${y}) scale(${scale})` });
