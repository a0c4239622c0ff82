// What Master thinks of the player's own moves. The server works it out when it is first asked for.

import { Problem, client } from "../api/client.js";
import { explain } from "../api/explain.js";
import { slipLinks } from "../learn/slips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range, sleep } from "../lib/tools.js";
import { button, choices, showingProblems } from "../ui/controls.js";
import { closing, openDialog, refreshDialog } from "../ui/dialog.js";
import { moveWords, seatNames } from "../ui/words.js";

/** @typedef {import("../durak-client/schema.js").Decision} Decision */
/** @typedef {import("../durak-client/schema.js").Analysis} Analysis */
/** @typedef {(seq: number) => unknown} Seek */

const POLL_MS = 1000;
/** In percent. Against a much weaker or stronger player, even a mistake may change less. */
const LEAST_DIFFERENCE = 2;

/** By hand and seat. @type {Map<string, Analysis>} */
const analyses = new Map();

/** The comment on an entry, if its hand has been analysed. @param {number} seq @param {Rules} rules */
export function remarkOn(seq, rules) {
  const decision = [...analyses.values()]
    .flatMap(({ decisions }) => decisions)
    .find((each) => each.seq === seq);
  return decision && { text: remark(decision, rules), costly: decision.mistake };
}

/**
 * @param {import("./source.js").Source} source
 * @param {number} hand
 * @param {Seek} seek
 * @param {() => void} draw
 */
export function openAnalysis({ match, events }, hand, seek, draw) {
  const { rules } = match;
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
        const analysis = await client.getAnalysis(match.id, mine);
        if (analysis.ready) analyses.set(asked, analysis);
        else await sleep(POLL_MS);
      }
    } catch (error) {
      if (isWanted()) refusal = error instanceof Problem ? explain(error) : t("unexpected");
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
    findings(analyses.get(query()), refusal, seek, rules),
    slipLinks(match.id, subject.hand),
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

/** @param {Analysis | undefined} analysis @param {string} refusal @param {Seek} seek
 * @param {Rules} rules */
function findings(analysis, refusal, seek, rules) {
  const costly = analysis?.decisions.filter(({ mistake }) => mistake) ?? [];
  const summary = analysis
    ? t(costly.length ? "analysis.found" : "analysis.clean")
    : refusal || t("analysis.working");
  const moment = (/** @type {Decision} */ decision) =>
    button(
      [`${decision.seq}. ${moveWords(decision.played)}`, h("small", null, remark(decision, rules))],
      closing(() => seek(decision.seq)),
    );
  return [
    h("div.moments", null, h("p", { role: "status" }, summary), costly.map(moment)),
    analysis &&
      h(
        "p.note",
        null,
        t(rules.teams ? "analysis.team_note" : "analysis.note"),
        analysis.omitted > 0 && ` ${t("analysis.omitted", { n: analysis.omitted })}`,
      ),
  ];
}

/** @param {Decision} decision @param {Rules} rules */
function remark(decision, rules) {
  const chances = {
    played: Math.round(decision.played_chance * 100),
    best: Math.round(decision.preferred_chance * 100),
  };
  if (!decision.mistake)
    return t(rules.teams ? "analysis.team_chance" : "analysis.chance", chances);
  const isClose = chances.best - chances.played < LEAST_DIFFERENCE;
  const fault = decision.threw ? "threw" : isClose ? "better.close" : "better";
  return t(rules.teams ? `analysis.team_${fault}` : `analysis.${fault}`, {
    ...chances,
    move: moveWords(decision.preferred),
  });
}
