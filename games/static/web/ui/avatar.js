import { h } from "../lib/dom.js";
import { icon } from "./controls.js";

const HUES = [28, 205, 330, 265, 170, 5];

/** @param {Sitter} sitter @param {string} name */
export function avatar({ seat, bot }, name) {
  // "Player 2" is better told from "Player 3" by its number.
  const mark = bot ? icon("computer") : (name.match(/ (\d)$/)?.[1] ?? [...name][0]?.toUpperCase());
  return h("span.avatar", { "aria-hidden": true, vars: { hue: HUES[seat] } }, mark);
}
