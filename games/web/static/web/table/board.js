// The middle of the table, shared by play and replay: the talon, the bout and the discards.

import { losers } from "../api/sides.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { range } from "../lib/tools.js";
import { cardName, face, faceDown, faceUp, suitMark } from "../ui/cards.js";
import { seatNames } from "../ui/words.js";
import { saidDone } from "./bout.js";

const DEALT = 6;

/** @typedef {{open: Card[], chosen: Card | null, pick: (card: Card) => void}} Aim */

/** @param {Match} match @param {Aim} [aim] the attacks that can be picked as a target */
export function board(match, aim) {
  const { hand } = match;
  const keeper = keptTrump(match);
  const pairs = hand.table.map((pair) => boutPair(pair, aim));
  const bout = h(
    "div.bout",
    { role: "group", "aria-label": t("table"), "data-place": "table", "data-pairs": pairs.length },
    pairs,
  );
  const left = keeper ? trumpInHand(hand, keeper) : talon(hand);
  return h("div.board", null, h("div.layout", null, left, bout, discards(hand)), proxyNote(match));
}

/** In teams, a partner defends for a seat that is out. @param {Match} match */
function proxyNote({ hand: { phase, spot, defender }, seats, you }) {
  if (phase === "over" || spot === defender) return null;
  const names = seatNames(seats);
  const key = defender === you ? "proxy.you" : spot === you ? "proxy.for_you" : "proxy";
  return h("p.proxy", null, t(key, { name: names[defender], out: names[spot] }));
}

/** A deal that leaves no talon gives the dealer the trump card. Their name, while they hold it.
 * @param {Match} match */
function keptTrump({ hand, rules, seats, you }) {
  const isKept = seats[hand.dealer].known.includes(hand.trump_card);
  return rules.seats * DEALT === rules.deck && isKept ? seatNames(seats, you)[hand.dealer] : null;
}

/** What a seat is doing in this bout.
 * @param {Match} match @param {number} seat @param {MatchEvent[]} log */
export function roleOf(match, seat, log) {
  const { hand, rules, seats, scorecard, status } = match;
  if (hand.phase === "over")
    return status !== "abandoned" && losers(rules, scorecard.at(-1)).includes(seat) ? "durak" : null;
  if (seats[seat].out) return "out";
  if (seat === hand.defender) return hand.phase === "pick_up" ? "takes" : "defends";
  if (saidDone(match, log).includes(seat)) return "done";
  if (seat === hand.attacker) return "attacks";
  return hand.waiting.includes(seat) ? "throws" : null;
}

/** @param {string | null} role */
export const roleChip = (role) =>
  h("span.role", { "data-role": role }, role && named("role", role));

/** @param {Hand} hand */
function talon({ talon: count, trump, trump_card }) {
  const values = { n: count, suit: named("suit", trump), card: cardName(trump_card) };
  const label = t(count ? "talon" : "talon.empty", values);
  const backs = range(Math.min(4, Math.ceil((count - 1) / 6))).map((depth) =>
    faceDown({ vars: { depth } }),
  );
  return h(
    "div.talon",
    { role: "img", "aria-label": label },
    h(
      "div.pile",
      { "data-place": "talon" },
      count
        ? h("span.card.trump", null, face(trump_card))
        : h("span.vacant", null, suitMark(trump)),
      backs,
    ),
    h("span.tally", null, suitMark(trump), count),
  );
}

/** @param {Hand} hand @param {string} name */
function trumpInHand({ trump_card }, name) {
  return h(
    "div.kept",
    { role: "img", "aria-label": t("talon.kept", { card: cardName(trump_card), name }) },
    h("small", null, t("talon.trump")),
    h("span.card", { "data-place": "talon" }, face(trump_card)),
    h("small.name", null, name),
  );
}

/** @param {Hand} hand */
function discards({ discarded }) {
  const backs = range(Math.min(4, Math.ceil(discarded / 4))).map((depth) =>
    faceDown({ vars: { depth } }),
  );
  return h(
    "div.discards",
    { role: "img", "aria-label": t("discards", { n: discarded }) },
    h("div.pile", { "data-place": "discard" }, backs),
  );
}

/** @param {Pair} pair @param {Aim} [aim] */
function boutPair({ attack, defence }, aim) {
  const label = defence
    ? t("pair.covered", { attack: cardName(attack), defence: cardName(defence) })
    : cardName(attack);
  const target =
    aim?.open.includes(attack) &&
    h("button.target", {
      "aria-label": t("pair.target", { card: label }),
      "aria-pressed": aim.chosen === attack,
      onclick: () => aim.pick(attack),
    });
  return h(
    "div.pair",
    { key: attack },
    faceUp(attack, { "aria-label": label }),
    defence && faceUp(defence, { "aria-hidden": true, "data-cover": true }),
    target,
  );
}
