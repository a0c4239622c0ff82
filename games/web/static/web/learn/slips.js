// The wins that the player let slip in a hand, offered as puzzles. Each hand is asked about once.

import { redraw } from "../api/live.js";
import { mightHaveWon } from "../api/sides.js";
import { store } from "../api/store.js";
import { RestClient } from "../durak-client/rest.js";
import { addTexts, language, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { link } from "../ui/controls.js";

await addTexts("learn");

/** @typedef {{id: string, seq: number}} Slip */

/** Nobody is waiting for this answer, so a busy server is neither pressed nor called unreachable. */
const quiet = new RestClient(location.origin, { store, language, timing: { attempts: 3 } });
const asked = new Set();

/** @param {string} matchId @param {number} hand */
const keyOf = (matchId, hand) => `slips:${matchId}:${hand}`;

/** @param {string} matchId @param {number} hand @returns {Slip[] | null} */
const known = (matchId, hand) => recall(keyOf(matchId, hand), sessionStorage);

/** The page is drawn again once they have come. @param {string} matchId @param {number} hand */
function slipsIn(matchId, hand) {
  const [key, found] = [keyOf(matchId, hand), known(matchId, hand)];
  if (found || asked.has(key)) return found ?? [];
  asked.add(key);
  quiet.listMatchPuzzles(matchId, { hand }).then(({ results }) => {
    remember(key, results.map(({ id, seq }) => ({ id, seq })), sessionStorage);
    redraw();
  }, console.warn);
  return [];
}

/** @param {string} label @param {Slip} slip @param {string} matchId */
const fromReplay = (label, { id }, matchId) => link(label, `/puzzles/${id}#/replay/${matchId}`, { key: id });

/** For the result. The last is the shortest. @param {string} matchId @param {number} hand */
export function lastSlipLink(matchId, hand) {
  const slip = slipsIn(matchId, hand).at(-1);
  return slip && link(t("slip.find"), `/puzzles/${slip.id}`, { key: "slip" });
}

/** For the analysis. @param {string} matchId @param {number} hand */
export const slipLinks = (matchId, hand) =>
  slipsIn(matchId, hand).map((slip) => fromReplay(t("slip.find_at", { n: slip.seq }), slip, matchId));

/** At the end of a hand that was not won and, once it is known, at the move that threw it.
 * @param {Match} match @param {Position} position */
export function replaySlipLink({ id, rules, scorecard, you }, { hand, seq }) {
  const isLost = hand.turn === null && mightHaveWon(rules, scorecard[hand.number - 1], you);
  const slip = isLost ? slipsIn(id, hand.number).at(-1) : known(id, hand.number)?.find((each) => each.seq === seq);
  return slip && fromReplay(t("slip.find"), slip, id);
}
