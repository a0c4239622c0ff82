// All that the library takes from its surroundings.

import { DurakError } from "./errors.js";
import { toHex } from "./hashes.js";
import { USUAL_TIMING } from "./retries.js";
import { defaultStore } from "./stores.js";

/** @import { Timing } from "./retries.js" */
/** @import { Store } from "./stores.js" */

/**
 * @typedef {object} Response
 * @property {number} status
 * @property {{get(name: string): string | null}} headers
 * @property {() => Promise<string>} text
 * @property {() => Promise<ArrayBuffer>} arrayBuffer
 */

/**
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onerror
 * @property {((event: any) => void) | null} onclose
 */

/**
 * @typedef {object} Options
 * @property {Store} [store] By default `localStorage` in a browser, and memory in Node.
 * @property {string} [language] Of a problem's `detail`.
 * @property {boolean} [compress] Whether sockets ask for compression. True by default.
 * @property {Partial<Timing>} [timing]
 * @property {(url: string, request: any) => Promise<Response>} [fetch]
 * @property {new (url: string) => Socket} [WebSocket]
 * @property {(bytes: Uint8Array) => unknown} [getRandomValues] Fills `bytes` securely.
 * @property {(reached: boolean) => void} [onAttempt] Told whether each attempt reached the server.
 * @property {(error: unknown) => void} [onError] Told of faults in the app's listeners and store.
 */

export class Platform {
  #options;

  /** @param {string} url @param {Options} options */
  constructor(url, options) {
    this.#options = options;
    this.url = url.trim().replace(/\/+$/, "");
    if (!/^https?:\/\//i.test(this.url))
      throw new TypeError(`The server's address must start with http:// or https://: ${url}`);
    /** @type {Store} */
    this.store = options.store ?? defaultStore(this.url) ?? missing("store");
    /** @type {Timing} */
    this.timing = { ...USUAL_TIMING, ...options.timing };
    /** @type {Record<string, string>} */
    this.headers = options.language ? { "Accept-Language": options.language } : {};
    /** @type {NonNullable<Options["fetch"]>} */
    this.fetch = options.fetch ?? globalThis.fetch ?? missing("fetch");
  }

  /** @param {number} length in bytes */
  randomHex(length) {
    const bytes = new Uint8Array(length);
    const fill = this.#options.getRandomValues ?? globalThis.crypto?.getRandomValues?.bind(crypto);
    (fill ?? missing("getRandomValues"))(bytes);
    return toHex(bytes);
  }

  /** @param {string} path @returns {Socket} */
  openSocket(path) {
    /** @type {NonNullable<Options["WebSocket"]>} */
    const Socket = this.#options.WebSocket ?? globalThis.WebSocket ?? missing("WebSocket");
    const url = this.url.replace(/^http(s?)/i, (_, secure) => (secure ? "wss" : "ws")) + path;
    const { language, compress = true } = this.#options; // a browser's socket has no headers
    const inLanguage = language ? `&language=${encodeURIComponent(language)}` : "";
    return new Socket(`${url}?compress=${compress}${inLanguage}`);
  }

  /** @param {boolean} reached */
  reached(reached) {
    this.safely(() => this.#options.onAttempt?.(reached));
  }

  /** Run the app's code, whose faults must not stop the library. @param {() => unknown} action */
  async safely(action) {
    try {
      await action();
    } catch (error) {
      this.#report(error);
    }
  }

  /** For work in the background, where a refusal or an outage is to be expected.
   * @param {unknown} error */
  reportUnexpected(error) {
    if (!(error instanceof DurakError)) this.#report(error);
  }

  /** @param {unknown} error */
  #report(error) {
    (this.#options.onError ?? console.error)(error);
  }
}

/** @type {Record<string, string | undefined>} */
const ADVICE = {
  store: " It must outlast the app, or a guest is lost at the next launch.",
  getRandomValues: " React Native has one in expo-crypto or react-native-get-random-values.",
};

/** @param {string} name @returns {never} */
function missing(name) {
  const remedy = `Pass one: new Client(url, { ${name} }).${ADVICE[name] ?? ""}`;
  throw new TypeError(`There is no ${name} here. ${remedy}`);
}
