// What a puzzle says and offers at each stage. Its themes are hints, so they wait until it is solved
// or its solution has been seen.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { hasMoves } from "../table/choice.js";
import { prompt } from "../table/prompt.js";
import { button, iconButton, iconLink, primary } from "../ui/controls.js";
import { confirmThen, openDialog } from "../ui/dialog.js";
import { variantName } from "../ui/rule-words.js";
import { shareBox } from "../ui/share.js";
import { gain, moveWords, narrate, seatNames } from "../ui/words.js";
import { IN_HAND, MAIN_BUTTON, showPractice, wayBack } from "./screen.js";
import { YOU } from "./views.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @param {Puzzle} game @param {Match} match */
export function showPuzzle(game, match) {
  const { stage } = game;
  const replay = location.hash.match(/^#(\/replay\/[\da-f-]{36})$/)?.[1];
  const share = () =>
    openDialog(t("puzzle.share"), () =>
      shareBox(t("puzzle.link"), `${document.body.dataset.publicUrl}/puzzles/${game.puzzle.id}`),
    );
  showPractice(game, match, {
    title: t(game.notes.isDaily ? "puzzle.daily" : "puzzle.title"),
    note: match.rules.show_trump ? t("rule.show_trump") : variantName(match.rules),
    back: replay ? iconLink("back", t("puzzle.to_replay"), replay) : wayBack(),
    tools: [stage === "playing" && giveUp(game, match), iconButton("share", t("puzzle.share"), share)],
    focus: [stage, stage === "playing" ? IN_HAND : MAIN_BUTTON],
    ...(stage === "playing"
      ? { words: whilePlaying(game, match) }
      : stage === "punishment" || stage === "solution"
        ? whileWatching(game, match)
        : atTheEnd(game, stage)),
  });
}

/** @param {Puzzle} game @param {Match} match */
function giveUp(game, match) {
  const label = t("puzzle.give_up");
  const ask = () => confirmThen(label, t("puzzle.give_up.warning"), () => game.play({ type: "resign" }));
  return button(label, ask, { key: "give-up", "aria-disabled": game.sending || !hasMoves(match.legal) });
}

/** @param {Puzzle} game @param {Match} match */
function whilePlaying(game, match) {
  if (!hasMoves(match.legal) && !game.forced) return t("prompt.moving");
  return [h("b", null, t(match.seq ? "puzzle.right" : "puzzle.aim")), " ", prompt(game, match)];
}

/** @param {Puzzle} game @param {Match} match */
function whileWatching(game, match) {
  const event = game.log.at(-1);
  return {
    words: [
      h("b", null, t(game.stage === "solution" ? "puzzle.winning_line" : "puzzle.wrong")),
      " ",
      // The table's log has already spoken it.
      event && h("span", { "aria-hidden": true }, narrate(event, seatNames(match.seats), YOU)),
    ],
    buttons: [
      iconButton("back", t("line.back"), () => game.step(-1), { "aria-disabled": !event }),
      iconButton("next", t("line.next"), () => game.step(1)),
      primary(t("line.skip"), () => game.skipLine(), { key: "skip" }),
    ],
  };
}

/** @param {Puzzle} game @param {"solved" | "failed" | "shown"} stage */
function atTheEnd(game, stage) {
  const { puzzle, verdict } = game;
  const headline = t(`puzzle.${stage}`);
  const wrong = stage === "failed" && verdict?.line[verdict.mistake ?? -1];
  const [again, next] = stage === "failed" ? [primary, button] : [button, primary];
  const about = [t("puzzle.difficulty", { rating: puzzle.rating }), ...puzzle.themes.map((each) => named("theme", each))];
  const details = [
    wrong && wrong.type !== "resign" && h("p", null, t("puzzle.mistake", { move: moveWords(wrong) })),
    standing(game),
    stage !== "failed" && h("p.note.themes", null, about.join(" · ")),
  ];
  return {
    result: h(
      "section.result.panel.stack",
      { "aria-labelledby": "outcome", tabindex: 0 },
      h("h2", { id: "outcome", "data-tone": stage === "solved" && "good" }, headline),
      details,
    ),
    words: h("span.unseen", null, headline, " ", ratingChange(game)),
    buttons: [
      again(t("puzzle.again"), () => game.tryAgain(), { key: "again" }),
      stage !== "solved" && button(t("puzzle.solution"), () => game.showSolution(), { key: "solution" }),
      next(t("puzzle.next"), () => game.goToNext(), { key: "onward" }),
    ],
  };
}

/** @param {Puzzle} game */
function ratingChange({ notes, verdict }) {
  const first = verdict?.first_attempt;
  // The first may have ended in another tab, or its answer may have been lost.
  if (!first || notes.isRepeat || first.solved !== (verdict.status === "solved")) return null;
  const change = { before: first.rating_before, after: first.rating_after, voided: false };
  return [h("span.note", null, t("puzzle.rating")), " ", h("b.figure", null, change.after), " ", gain(change)];
}

/** @param {Puzzle} game */
function standing(game) {
  const { record, verdict } = game;
  if (!verdict?.first_attempt) return null;
  const change = ratingChange(game);
  const figures = record && [
    change
      ? t("puzzle.solved_count", { n: record.solved })
      : t("puzzle.record", { rating: record.rating, solved: record.solved }),
    t("puzzle.streak", { n: record.streak }),
  ];
  return [
    change ? h("p.rating-change", null, change) : h("p.note", null, t("puzzle.only_first")),
    figures && h("p", null, figures.join(" · ")),
  ];
}
