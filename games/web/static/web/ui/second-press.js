// A second press never hits a control that has just appeared: in a dialog, behind one that is
// closing, after a render or on the next page. Importing this module guards the whole page.
//
// For a moment after a press, we watch what a repeat of it would hit. When that changes, a shield
// covers the spot, or the key is ignored, until there has been time to see the change. A press
// anywhere else, on an unchanged control, or after the mouse has moved off or another key was used,
// never waits.

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{at: number, spot: Spot | null}} Press a key's has no spot */

const WATCH_MS = 1000;
const SETTLE_MS = 400;
const RADIUS_PX = 32;
const CONTROLS = "a, button, input, label, select, summary";

const shield = document.createElement("div");
shield.className = "shield";
shield.addEventListener("mousedown", (event) => event.preventDefault()); // it would take the focus

/** @type {Press | null} */
let press = recall("press", sessionStorage);
/** What a repeat would hit. @type {unknown[]} */
let aim = [];
let hasChanged = false;
let settlesAt = 0;
let shieldTimer = 0;

new MutationObserver(watch).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "aria-disabled", "aria-label"],
});
addEventListener("pointerup", onPointerUp, true);
addEventListener("pointermove", onPointerMove, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("pagehide", () => remember("press", press, sessionStorage));

/** @param {PointerEvent} event */
function onPointerUp({ target, x, y }) {
  if (target !== shield) follow({ at: Date.now(), spot: { x, y } });
}

/** @param {PointerEvent} event */
function onPointerMove({ x, y }) {
  if (press?.spot && Math.hypot(x - press.spot.x, y - press.spot.y) > RADIUS_PX) follow(null);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter" && event.key !== " ") return follow(null);
  const isTooSoon = !press?.spot && hasChanged && (event.repeat || Date.now() < settlesAt);
  if (!isTooSoon) return follow({ at: Date.now(), spot: null });
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Press | null} latest */
function follow(latest) {
  shield.remove();
  press = latest;
  aim = press ? aimOf(press.spot) : [];
  hasChanged = false;
}

function watch() {
  if (!press || Date.now() > press.at + WATCH_MS) return;
  const before = aim;
  aim = aimOf(press.spot);
  if (aim.every((part, index) => part === before[index])) return;
  hasChanged = true;
  settlesAt = Date.now() + SETTLE_MS;
  if (press.spot) cover(press.spot);
}

/** A render can give an old element a new meaning, so its words count too.
 * @param {Spot | null} spot */
function aimOf(spot) {
  const hit = spot
    ? document.elementsFromPoint(spot.x, spot.y).find((element) => element !== shield)
    : document.activeElement;
  const control = hit?.closest(CONTROLS);
  const states = ["aria-label", "aria-disabled"].map((name) => control?.getAttribute(name));
  return [byId("dialog").hasAttribute("open"), control, control?.textContent, ...states];
}

/** @param {Spot} spot */
function cover({ x, y }) {
  const size = `${2 * RADIUS_PX}px`;
  const place = { left: `${x - RADIUS_PX}px`, top: `${y - RADIUS_PX}px` };
  Object.assign(shield.style, place, { width: size, height: size });
  // Nothing outside an open dialog can lie over it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), SETTLE_MS);
}
