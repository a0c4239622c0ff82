// What Master thinks of the player's own moves. The server works it out when it is first asked for.

import { get } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sleep } from "../lib/tools.js";
import { button, choices } from "../ui/controls.js";
import { closing, openDialog, refreshDialog } from "../ui/dialog.js";
import { moveWords, seatNames } from "../ui/words.js";

/** @typedef {{seq: number, played: Move, preferred: Move, played_chance: number, preferred_chance: number, threw: boolean}} Decision */

const POLL_MS = 1000;
/** A smaller loss of chances is within the noise of the estimate. */
const COSTLY = 0.05;

/** By hand and seat. @type {Map<string, {decisions: Decision[], omitted: number}>} */
const analyses = new Map();

/** The comment on an entry, if its hand has been analysed. @param {number} seq */
export function remarkOn(seq) {
  const decision = [...analyses.values()]
    .flatMap(({ decisions }) => decisions)
    .find((each) => each.seq === seq);
  return decision && { text: remark(decision), costly: isCostly(decision) };
}

/**
 * @param {import("./source.js").Source} source
 * @param {number} hand
 * @param {(seq: number) => unknown} seek
 * @param {() => void} draw
 */
export function openAnalysis({ path, match }, hand, seek, draw) {
  let seat = match.you ?? 0;
  const key = () => `hand=${hand}&seat=${seat}`;

  async function load() {
    refreshDialog();
    while (!analyses.has(key()) && document.querySelector("dialog[open] .moments")) {
      const asked = key();
      const analysis = await get(`${path}/analysis?${asked}`);
      if (analysis.ready) analyses.set(asked, analysis);
      else await sleep(POLL_MS);
    }
    refreshDialog();
    draw();
  }

  /** On one device every seat was the player's own. @param {number} chosen */
  function chooseSeat(chosen) {
    seat = chosen;
    return load();
  }

  openDialog(t("analysis.title"), () => {
    const analysis = analyses.get(key());
    const costly = analysis?.decisions.filter(isCostly) ?? [];
    const summary = analysis
      ? t(costly.length ? "analysis.found" : "analysis.clean")
      : t("analysis.working");
    const moment = (/** @type {Decision} */ decision) =>
      button(
        [`${decision.seq}. ${moveWords(decision.played)}`, h("small", null, remark(decision))],
        closing(() => seek(decision.seq)),
      );
    return [
      match.you === null &&
        choices(t("option.seats"), [...seatNames(match.seats).entries()], seat, chooseSeat),
      h("div.moments", null, h("p", { role: "status" }, summary), costly.map(moment)),
      analysis &&
        h(
          "p.note",
          null,
          t("analysis.note"),
          analysis.omitted > 0 && ` ${t("analysis.omitted", { n: analysis.omitted })}`,
        ),
    ];
  });
  return load();
}

/** @param {Decision} decision */
const isCostly = ({ threw, played_chance, preferred_chance }) =>
  threw || preferred_chance - played_chance >= COSTLY;

/** @param {Decision} decision */
function remark(decision) {
  const chances = {
    played: Math.round(decision.played_chance * 100),
    best: Math.round(decision.preferred_chance * 100),
  };
  if (!isCostly(decision)) return t("analysis.chance", chances);
  return t(decision.threw ? "analysis.threw" : "analysis.better", {
    ...chances,
    move: moveWords(decision.preferred),
  });
}
