import { h } from "../lib/dom.js";
import { icon } from "./controls.js";

const HUES = [28, 205, 330, 265, 170, 5];

/** Who is playing a seat's cards. @param {Sitter} sitter */
export function sitterKind({ player, bot, away }) {
  if (away === "left" || away === "removed") return "leaver";
  return !bot ? "person" : player ? "stand-in" : "bot";
}

/** @param {Sitter} sitter @param {string} name */
export function avatar(sitter, name) {
  const kind = sitterKind(sitter);
  // "Player 2" is better told from "Player 3" by its number.
  const initial = name.match(/ #?(\d)$/)?.[1] ?? [...name][0]?.toUpperCase();
  return h(
    "span.avatar",
    { "aria-hidden": true, "data-kind": kind, vars: { hue: HUES[sitter.seat] } },
    kind === "bot" ? icon("computer") : initial,
    kind !== "bot" && sitter.bot && h("span.helper", null, icon("computer")),
  );
}
