import { hasEnded } from "../api/rooms.js";
import { named, t } from "../lib/i18n.js";
import { moveWords, seatNames } from "../ui/words.js";
import { movesFor, plainMove, playable, targets } from "./choice.js";

/** The one line that says what to do next. @param {import("./game.js").Game} game @param {Match} match */
export function prompt({ choice, forced, hint, onOneDevice }, match) {
  const { hand, legal, you } = match;
  const names = seatNames(match.seats);
  if (you !== null && match.seats[you].bot && !hasEnded(match)) return t("prompt.stand_in");
  if (hand.turn === null) return afterHand(match);
  const name = names[hand.turn];
  if (forced) return forced.seat === you ? t("prompt.passing") : t("prompt.forced", { name });
  if (onOneDevice && you === null) return t("prompt.pass", { name });
  if (legal.skip) return t("prompt.out");
  if (hand.turn !== you) return named("waiting", hand.phase, { name });
  if (hint) return `${moveWords(hint.move)}. ${named("reason", hint.reason)}`;

  const moves = movesFor(legal, choice);
  const canPlay = playable(legal).size > 0;
  if (legal.take) {
    if (moves.transfer)
      return t(
        targets(legal, choice.cards[0]).length ? "prompt.beat_or_transfer" : "prompt.transfer",
      );
    if (moves.beat) return t("prompt.beat");
    if (choice.cards.length) return t("prompt.target");
    if (!canPlay) return t("prompt.must_take");
    return t(legal.transfer.length ? "prompt.defend_or_transfer" : "prompt.defend");
  }
  if (moves.attack) return t(plainMove(match, choice) ? "prompt.attack" : "prompt.attack_or_add");
  if (!legal.done) return t(canPlay ? "prompt.lead" : "prompt.moving");
  if (!canPlay) return t("prompt.must_pass");
  return hand.phase === "pick_up"
    ? t("prompt.add", { name: names[hand.defender] })
    : t("prompt.throw_in");
}

/** @param {Match} match */
function afterHand({ status, legal }) {
  if (status !== "between_hands") return t("prompt.over");
  return t(legal.deal ? "prompt.deal" : "prompt.wait_deal");
}
