/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {Uint8Array} bytes */
export const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** How long to wait before trying again, spread out so that clients do not return together.
 * @param {number} failures */
export const backoff = (failures) =>
  Math.min(5000, 300 * 2 ** failures) * (0.5 + Math.random() / 2);

/** The id, code or token that ends this page's address. */
export const addressed = () => location.pathname.split("/")[2];
