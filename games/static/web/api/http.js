// REST calls. The API makes it safe to send a write twice, so a lost reply is simply asked for again.

import { language } from "../lib/i18n.js";
import { forget, recall } from "../lib/storage.js";
import { backoff, sleep } from "../lib/tools.js";
import { setReachable } from "../ui/notices.js";
import { explain } from "./explain.js";

const PATIENCE_MS = 15_000;
const TRY_AGAIN = [502, 503, 504];

/** A refusal by the server: `code` is for programs, `message` for people. */
export class Problem extends Error {
  /** @param {import("./explain.js").Refusal} body */
  constructor(body) {
    super(explain(body));
    this.code = body.code;
    this.status = body.status;
    this.isMalformed = body.errors[0]?.code === "malformed";
  }
}

/** @returns {Session | null} */
export const session = () => recall("session");

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] sent as JSON, unless it is a file
 * @param {Record<string, string>} [extraHeaders]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, extraHeaders) {
  const token = session()?.token;
  const isFile = body instanceof Blob;
  const headers = {
    "Accept-Language": language,
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
    ...extraHeaders,
  };
  for (let failures = 0; ; failures++) {
    const signal = isFile ? null : AbortSignal.timeout(PATIENCE_MS);
    const request = { method, headers, signal, body: isFile ? body : JSON.stringify(body) };
    const reply = await attempt(`/api/v1${path}`, request);
    setReachable("http", reply !== null);
    if (reply) return read(reply);
    await sleep(backoff(failures));
  }
}

/** @param {string} path */
export const get = (path) => call("GET", path);

/** @param {string} path @param {object} [body] */
export const post = (path, body) => call("POST", path, body);

/** Every page of a list. @param {string} path @returns {Promise<any[]>} */
export async function getAll(path) {
  let page = await get(path);
  const results = page.results;
  while (page.next_cursor) {
    page = await get(
      `${path}${path.includes("?") ? "&" : "?"}cursor=${encodeURIComponent(page.next_cursor)}`,
    );
    results.push(...page.results);
  }
  return results;
}

/** For `catch`: turn the problems that were to be expected into null. @param {string[]} codes */
export const unless =
  (...codes) =>
  (/** @type {unknown} */ error) => {
    if (error instanceof Problem && codes.includes(error.code)) return null;
    throw error;
  };

/** @param {string} url @param {RequestInit} request */
async function attempt(url, request) {
  try {
    const response = await fetch(url, request);
    return TRY_AGAIN.includes(response.status) ? null : { response, text: await response.text() };
  } catch {
    return null;
  }
}

/** @param {{response: Response, text: string}} reply */
function read({ response, text }) {
  const body = text ? JSON.parse(text) : null;
  if (response.ok) return body;
  if (response.status === 401) forget("session");
  throw new Problem(body);
}
