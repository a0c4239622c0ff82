import { announcements } from "../api/live.js";
import { hasEnded, haveAllStayed, isAwaited, isReady } from "../api/rooms.js";
import { named, t } from "../lib/i18n.js";
import { jointName, moveWords, seatNames } from "../ui/words.js";
import { movesFor, plainMove, playable, targets } from "./choice.js";

/** The one line that says what to do next. @param {import("./game.js").Game} game @param {Match} match */
export function prompt({ choice, forced, hint, lateness, onOneDevice, room, tournament }, match) {
  const { hand, legal, you } = match;
  const names = seatNames(match.seats);
  if (you !== null && match.seats[you].bot && !hasEnded(match)) return t("prompt.stand_in");
  if (hasEnded(match)) return afterMatch(room, match, tournament);
  if (hand.turn === null) return t(legal.deal ? "prompt.deal" : "prompt.wait_deal");
  if (lateness) return lateness;
  const name = names[forced?.seat ?? hand.turn];
  if (forced) return forced.seat === you ? t("prompt.passing") : t("prompt.forced", { name });
  if (onOneDevice && you === null) return t("prompt.pass", { name });
  if (legal.skip) return t(match.rules.teams ? "prompt.team_out" : "prompt.out");
  if (hand.turn !== you && !legal.attack.length) return whileWaiting(match, names);
  if (hint) return `${moveWords(hint.move)}. ${named("reason", hint.reason)}`;

  const moves = movesFor(legal, choice);
  const canPlay = playable(legal).size > 0;
  if (legal.take) {
    if (moves.show) return t(moves.transfer ? "prompt.show_or_play" : "prompt.show");
    if (moves.transfer)
      return t(
        targets(legal, choice.cards[0]).length ? "prompt.beat_or_transfer" : "prompt.transfer",
      );
    if (moves.beat) return t("prompt.beat");
    if (choice.cards.length) return t("prompt.target");
    if (!canPlay) return t("prompt.must_take");
    if (!legal.beat.length) return t("prompt.transfer_or_take");
    const canPassOn = legal.transfer.length > 0 || legal.show.length > 0;
    return t(canPassOn ? "prompt.defend_or_transfer" : "prompt.defend");
  }
  if (moves.attack) return t(plainMove(match, choice) ? "prompt.attack" : "prompt.attack_or_add");
  if (hand.turn !== you) return t("prompt.throw_early", { name });
  if (!legal.done) return t(canPlay ? "prompt.lead" : "prompt.moving");
  if (!canPlay) return t("prompt.must_pass");
  return hand.phase === "pick_up"
    ? t("prompt.add", { name: names[hand.defender] })
    : t("prompt.throw_in");
}

/** @param {Match} match @param {string[]} names */
function whileWaiting({ hand: { phase, waiting }, rules, seats, you }, names) {
  const set = waiting.length > 1 ? "waiting.several" : "waiting";
  const text = named(set, phase, { name: jointName(waiting, names) });
  return rules.teams && you !== null && seats[you].out ? `${t("prompt.team_plays")} ${text}` : text;
}

/** @param {Room} room @param {Match} match @param {import("./game.js").Game["tournament"]} tournament */
function afterMatch(room, match, tournament) {
  if (!room.your_seats.length) return t(room.plays_once ? "prompt.one_match" : "prompt.watch_over");
  if (room.arranged) return t("prompt.one_match");
  if (announcements().maintenance) return t("maintenance.no_matches");
  if (tournament) return t(tournament.hasNextMatch ? "tournament.goes_on" : "tournament.no_more");
  if (room.plays_once) return t("prompt.another_pass");
  if (isAwaited(room)) return t(room.queue ? "rematch.offered" : "ready_by.round");
  if (!haveAllStayed(room, match)) return t(room.queue ? "prompt.no_rematch" : "prompt.seat_free");
  return t(room.queue && isReady(room) ? "lobby.waiting" : "prompt.over");
}
