// A refusal in words for a player. The server's own `detail` serves where it is plain already.

import { dateAndTime, hasText, language, named, t } from "../lib/i18n.js";

/**
 * @typedef {object} Refusal
 * @property {string} code
 * @property {number} status
 * @property {string} detail
 * @property {{field: string, code: string, detail: string}[]} errors
 * @property {number | null} retry_after
 * @property {string | null} until
 * @property {string | null} reason
 */

const HIDDEN_CHARACTER = [
  "control_character",
  "null_characters_not_allowed",
  "surrogate_characters_not_allowed",
];

/** @param {Refusal} refusal */
export function explain({ code, detail, errors: [fault], retry_after, until, reason }) {
  if (code === "banned") return ban(until, reason);
  if (code === "rate_limited" && retry_after) return t("problem.wait", { when: after(retry_after) });
  if (!fault) return hasText(`problem.${code}`) ? named("problem", code) : detail;
  if (fault.code === "malformed") return t("link.damaged", { cause: fault.detail });
  if (HIDDEN_CHARACTER.includes(fault.code)) return t("field.hidden");
  const key = `${fault.field}.${fault.code}`;
  return hasText(`field.${key}`) ? named("field", key) : fault.detail;
}

/** @param {string | null} until @param {string | null} reason */
function ban(until, reason) {
  const term = until ? t("ban.until", { when: dateAndTime(until, "long") }) : t("ban.for_good");
  return reason ? `${term} ${t("ban.reason", { reason })}` : term;
}

/** @param {number} seconds */
function after(seconds) {
  const words = new Intl.RelativeTimeFormat(language);
  return seconds < 60
    ? words.format(seconds, "second")
    : words.format(Math.ceil(seconds / 60), "minute");
}
