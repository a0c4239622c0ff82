import { h } from "../lib/dom.js";

const URGENT_SECONDS = 10;

/** As in 0:07 or 1:02:03. @param {number} seconds whole ones */
export function clockText(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
}

/** A countdown. @param {number} seconds */
export function clock(seconds) {
  const left = Math.ceil(seconds);
  return h("span.clock", { role: "timer", "data-urgent": left <= URGENT_SECONDS }, clockText(left));
}
