import { h } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {string} title @param {Child[]} rows @param {Child} [after] */
export const listPanel = (title, rows, after) =>
  rows.length > 0 &&
  h("section.panel", { key: title }, h("h2", null, title), h("ul.list", null, rows), after);

/** @param {string} key @param {string} title @param {Child} note @param {Child} control */
export const row = (key, title, note, control) =>
  h("li", { key }, h("span.grow", null, h("strong", null, title), h("small", null, note)), control);
