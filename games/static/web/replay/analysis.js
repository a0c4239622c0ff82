// What Master thinks of the player's own moves. The server works it out when it is first asked for.

import { Problem, get } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range, sleep } from "../lib/tools.js";
import { button, choices, showingProblems } from "../ui/controls.js";
import { closing, openDialog, refreshDialog } from "../ui/dialog.js";
import { moveWords, seatNames } from "../ui/words.js";

/** @typedef {{seq: number, played: Move, preferred: Move, played_chance: number, preferred_chance: number, threw: boolean}} Decision */
/** @typedef {{decisions: Decision[], omitted: number}} Analysis */
/** @typedef {(seq: number) => unknown} Seek */

const POLL_MS = 1000;
/** A smaller loss of chances is within the noise of the estimate. */
const COSTLY = 0.05;

/** By hand and seat. @type {Map<string, Analysis>} */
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
 * @param {Seek} seek
 * @param {() => void} draw
 */
export function openAnalysis({ path, match, events }, hand, seek, draw) {
  const hands = events.filter(({ type }) => type === "deal").length;
  let subject = { hand, seat: match.you ?? 0 };
  let refusal = "";
  const query = () => `hand=${subject.hand}&seat=${subject.seat}`;

  /** @param {Partial<typeof subject>} [change] */
  async function load(change) {
    const mine = (subject = { ...subject, ...change });
    const asked = query();
    const isWanted = () => subject === mine && document.querySelector("dialog[open] .moments");
    refusal = "";
    refreshDialog();
    try {
      while (!analyses.has(asked) && isWanted()) {
        const analysis = await get(`${path}/analysis?${asked}`);
        if (analysis.ready) analyses.set(asked, analysis);
        else await sleep(POLL_MS);
      }
    } catch (error) {
      if (isWanted()) refusal = error instanceof Problem ? error.message : t("unexpected");
      if (!(error instanceof Problem)) throw error;
    } finally {
      refreshDialog();
      draw();
    }
  }

  // On one device every seat was the player's own.
  const seats = [...seatNames(match.seats).entries()];
  openDialog(t("analysis.title"), () => [
    hands > 1 && handPicker(hands, subject.hand, (hand) => load({ hand })),
    match.you === null && choices(t("option.seats"), seats, subject.seat, (seat) => load({ seat })),
    findings(analyses.get(query()), refusal, seek),
    Boolean(refusal) && button(t("retry"), load),
  ]);
  return load();
}

/** @param {number} hands @param {number} chosen @param {(hand: number) => unknown} choose */
function handPicker(hands, chosen, choose) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    showingProblems(() => choose(Number(target.value)));
  const options = range(hands).map((index) =>
    h("option", { value: index + 1 }, t("hand_number", { n: index + 1 })),
  );
  return h("select", { "aria-label": t("analysis.hand"), value: chosen, onchange }, options);
}

/** @param {Analysis | undefined} analysis @param {string} refusal @param {Seek} seek */
function findings(analysis, refusal, seek) {
  const costly = analysis?.decisions.filter(isCostly) ?? [];
  const summary = analysis
    ? t(costly.length ? "analysis.found" : "analysis.clean")
    : refusal || t("analysis.working");
  const moment = (/** @type {Decision} */ decision) =>
    button(
      [`${decision.seq}. ${moveWords(decision.played)}`, h("small", null, remark(decision))],
      closing(() => seek(decision.seq)),
    );
  return [
    h("div.moments", null, h("p", { role: "status" }, summary), costly.map(moment)),
    analysis &&
      h(
        "p.note",
        null,
        t("analysis.note"),
        analysis.omitted > 0 && ` ${t("analysis.omitted", { n: analysis.omitted })}`,
      ),
  ];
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
