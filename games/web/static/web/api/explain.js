// A refusal in words for a player. The server's own `detail` serves where it is plain already.

import { dateAndTime, hasText, language, named, t } from "../lib/i18n.js";

/** @typedef {import("./client.js").Problem} Problem */

const HIDDEN_CHARACTER = [
  "control_character",
  "null_characters_not_allowed",
  "surrogate_characters_not_allowed",
];

/** An address that has been cut short or altered. @param {Problem} problem */
export const isMalformed = ({ errors }) => errors[0]?.code === "malformed";

/** @param {Problem} problem */
export function explain({ code, detail, errors: [fault], retry_after, body }) {
  if (code === "banned") return ban(body.until, body.reason);
  if (code === "match_in_play" && body.room_id) return t("search.in_play");
  if (code === "rate_limited" && retry_after) return t("problem.wait", { when: after(retry_after) });
  if (code === "cooling_down") return t("problem.cooling_down", { when: after(retry_after ?? 1) });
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
