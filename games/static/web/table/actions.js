// The buttons under the hand.

import {
  callStandIn,
  canCallStandIn,
  getReady,
  hasEnded,
  isReady,
  takeBackReady,
  takeSeatBack,
} from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, iconButton, link, primary } from "../ui/controls.js";
import { movesFor, playable } from "./choice.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Match} match */
export const actions = (game, match) => h("div.actions", null, buttons(game, match));

/** @param {Game} game @param {Match} match */
function buttons(game, match) {
  const { room } = game;
  const { hand, legal, seats, you } = match;
  const { turn } = hand;
  if (hasEnded(match)) return afterMatch(game, match);
  if (you !== null && seats[you].bot)
    return primary(t("action.reclaim"), () => takeSeatBack(room.id), { key: "reclaim" });
  if (turn === null) return afterHand(game, match);
  if (canCallStandIn(match, turn))
    return button(t("stand_in"), () => callStandIn(room, turn), { key: "stand-in" });
  if (legal.skip) return primary(t("action.skip"), () => game.skip(), { key: "skip" });
  return you !== null && !seats[you].out && moveButtons(game, match);
}

/** @param {Game} game @param {Match} match */
function moveButtons(game, match) {
  const { hand, legal, you } = match;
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
    game.room.mode !== "online" &&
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
const afterHand = (game, match) => [
  replayLink(match),
  match.legal.deal && primary(t("action.deal"), () => game.play({ type: "deal" }), { key: "deal" }),
];

/** @param {Game} game @param {Match} match */
const afterMatch = ({ room }, match) => [
  replayLink(match),
  isReady(room)
    ? button(t("lobby.not_ready"), () => takeBackReady(room), { key: "round" })
    : primary(t("new_round"), () => getReady(room, match), { key: "round" }),
];

/** @param {Match} match */
const replayLink = ({ id }) => link(t("replay.title"), `/replay/${id}`);
