// What this browser remembers, as JSON in localStorage.

const PREFIX = "durak:";

/** @param {string} key @returns {any} */
export const recall = (key) => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");

/** @param {string} key @param {unknown} value */
export const remember = (key, value) => localStorage.setItem(PREFIX + key, JSON.stringify(value));

/** @param {string[]} keys */
export function forget(...keys) {
  for (const key of keys) localStorage.removeItem(PREFIX + key);
}
