// The buttons under the hand.

import { getReady, hasEnded, isReady, join, takeBackReady } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, iconButton, link, primary } from "../ui/controls.js";
import { seatNames } from "../ui/words.js";
import { movesFor, playable } from "./choice.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Match} match */
export function actions(game, match) {
  return h(
    "div.actions",
    null,
    match.hand.turn === null ? afterHand(game, match) : inPlay(game, match, match.hand.turn),
  );
}

/** @param {Game} game @param {Match} match @param {number} turn */
function inPlay(game, match, turn) {
  const { hand, legal, you } = match;
  const { invite, mode } = game.room;
  if (you === null) {
    return h(
      "p.whose",
      null,
      `${seatNames(match.seats)[turn]} · ${t("cards", { n: match.seats[turn].count })}`,
    );
  }
  if (invite && match.seats[you].bot)
    return primary(t("action.reclaim"), () => join(invite.code), { key: "reclaim" });

  const moves = movesFor(legal, game.choice);
  const hasCards = playable(legal).size > 0;
  const types =
    you === hand.defender
      ? ["take", ...(match.rules.transfer ? ["transfer"] : []), "beat"]
      : ["done", "attack"];
  const suggested =
    game.hint?.move.type ??
    types.findLast((type) => moves[type] && (moves[type].cards || !hasCards));
  const canAsk = hasCards || legal.take || legal.done;
  return [
    mode !== "online" &&
      iconButton("hint", t("action.hint"), () => game.askForHint(), { "aria-disabled": !canAsk }),
    types.map((type) => {
      const move = moves[type];
      const props = {
        key: type,
        "aria-disabled": !move || game.sending,
        "data-look": type === suggested && "primary",
      };
      return button(named("action", type), () => move && game.play(move), props);
    }),
  ];
}

/** @param {Game} game @param {Match} match */
function afterHand(game, match) {
  const { room } = game;
  const replay = link(t("replay.title"), `/replay/${match.id}`);
  if (!hasEnded(match)) {
    return [
      replay,
      match.legal.deal &&
        primary(t("action.deal"), () => game.play({ type: "deal" }), { key: "deal" }),
    ];
  }
  if (isReady(room))
    return [replay, button(t("lobby.not_ready"), () => takeBackReady(room), { key: "round" })];
  return [replay, primary(t("new_round"), () => getReady(room, match), { key: "round" })];
}
