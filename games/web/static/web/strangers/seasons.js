// Picking a season: a calendar month in UTC, written as in 2027-01.

import { serverNow } from "../api/live.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { iconButton } from "../ui/controls.js";

export const currentSeason = () => new Date(serverNow()).toISOString().slice(0, 7);

/** @param {string} text */
export const isSeason = (text) => /^20\d\d-(0[1-9]|1[0-2])$/.test(text);

/** @param {string} season @param {number} months */
function shifted(season, months) {
  const start = new Date(season);
  start.setUTCMonth(start.getUTCMonth() + months);
  return start.toISOString().slice(0, 7);
}

/** @param {string} season @param {(season: string) => unknown} choose */
export function seasonPicker(season, choose) {
  const name = new Date(season).toLocaleDateString(language, { month: "long", year: "numeric", timeZone: "UTC" });
  return h(
    "div.season",
    null,
    iconButton("back", t("season.earlier"), () => choose(shifted(season, -1))),
    h("h2", { "aria-live": "polite" }, name[0].toUpperCase() + name.slice(1)),
    iconButton("next", t("season.later"), () => choose(shifted(season, 1)), {
      "aria-disabled": season >= currentSeason(),
    }),
  );
}
