// How this browser's player likes to play.

import { recall, remember } from "../lib/storage.js";

const DEFAULTS = { one_tap: true, auto_pass: true };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...recall("settings") };

/** @param {Setting} name @param {boolean} isOn */
export function changeSetting(name, isOn) {
  settings[name] = isOn;
  remember("settings", settings);
}
