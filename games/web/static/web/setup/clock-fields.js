import { t } from "../lib/i18n.js";
import { choices } from "../ui/controls.js";
import { duration } from "../ui/rule-words.js";

const CLOCKS = [0, 30, 60, 86_400];
const LISTED_CLOCKS = [15, 30, 60, 120];
const PASS_CLOCKS = [0, 5, 10, 20];

/** @param {{turn_seconds: number, pass_seconds: number, listed?: boolean}} chosen
 * @param {import("./rule-fields.js").Change} change */
export function clockFields(chosen, change) {
  /** @param {"turn_seconds" | "pass_seconds"} clock @param {number[]} usual @param {string} none */
  function field(clock, usual, none) {
    const values = [...new Set([...usual, chosen[clock]])].sort((a, b) => a - b);
    return choices(
      t(`option.${clock}`),
      values.map((seconds) => [seconds, seconds ? duration(seconds) : none]),
      chosen[clock],
      (seconds) => change({ [clock]: seconds }),
    );
  }
  return [
    field("turn_seconds", chosen.listed ? LISTED_CLOCKS : CLOCKS, t("clock.none")),
    field("pass_seconds", PASS_CLOCKS, t(chosen.turn_seconds ? "clock.as_turn" : "clock.none")),
  ];
}
