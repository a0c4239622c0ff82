// The buttons under the hand.

import { client } from "../api/client.js";
import { announcements } from "../api/live.js";
import { canCallStandIn, hasEnded, haveAllStayed, homeOf, isFree, isReady, isRematchOffered } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { onceIntroduced } from "../strangers/introduction.js";
import { button, iconButton, link, primary } from "../ui/controls.js";
import { hasMoves, movesFor, playable } from "./choice.js";
import { goHome, playAgain } from "./leaving.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Match} match @param {import("../lib/dom.js").Child} [shown] */
export function actions(game, match, shown = buttons(game, match)) {
  const isCrowded = match.rules.show_trump && match.you === match.hand.defender;
  return h("div.actions", { "data-crowded": isCrowded }, shown);
}

/** @param {Game} game @param {Match} match */
function buttons(game, match) {
  const { room } = game;
  const { hand, legal, seats, you } = match;
  if (game.isWatching) return hasEnded(match) && watchersWays(room);
  if (hasEnded(match)) return afterMatch(game, match);
  if (you !== null && seats[you].bot)
    return primary(t("action.reclaim"), () => client.takeSeat(room.id), { key: "reclaim" });
  if (hand.turn === null) return afterHand(game, match);
  const stalling = hand.waiting.find((seat) => canCallStandIn(game, match, seat));
  if (stalling !== undefined && hand.turn !== you && !game.choice.cards.length)
    return button(t("stand_in"), () => client.callStandIn(room.id, stalling), { key: "stand-in" });
  if (legal.skip) return primary(t("action.skip"), () => game.skip(), { key: "skip" });
  if (you === null || seats[you].out) return null;
  const canAsk = hasMoves(legal) && hand.turn === you;
  return [
    room.mode !== "online" &&
      iconButton("hint", t("action.hint"), () => game.askForHint(), { "aria-disabled": !canAsk }),
    moveButtons(game, match),
  ];
}

/** @param {Game} game @param {Match} match */
export function moveButtons(game, match) {
  const { hand, legal, rules, you } = match;
  const moves = movesFor(legal, game.choice);
  const hasCards = playable(legal).size > 0;
  const passingOn = [...(rules.show_trump ? ["show"] : []), ...(rules.transfer ? ["transfer"] : [])];
  const types = you === hand.defender ? ["take", ...passingOn, "beat"] : ["done", "attack"];
  const suggested =
    game.hint?.move.type ??
    (moves.show && "show") ??
    types.findLast((type) => moves[type] && (moves[type].cards || !hasCards));
  return types.map((type) => {
    const move = moves[type];
    const props = {
      key: type,
      "aria-disabled": !move || game.sending,
      "data-look": type === suggested && "primary",
    };
    return button(named("action", type), () => move && press(game, move), props);
  });
}

/** @param {Game} game @param {Move} move */
function press(game, move) {
  const seen = game.sight.offering((legal) => movesFor(legal, game.choice)[move.type]);
  return game.play(move, seen);
}

/** @param {Game} game @param {Match} match */
const afterHand = (game, match) => [
  replayLink(match),
  match.legal.deal && primary(t("action.deal"), () => game.play({ type: "deal" }), { key: "deal" }),
];

/** @param {Game} game @param {Match} match */
function afterMatch(game, match) {
  const { room } = game;
  const { queue } = room;
  const props = { key: "round" };
  const { maintenance } = announcements();
  const starting = { ...props, "aria-disabled": maintenance };
  const withdraw = () => client.takeBackReady(room.id);
  const waiting = isReady(room) && button(t("lobby.not_ready"), withdraw, props);
  if (room.arranged) return [replayLink(match), primary(t("leave"), () => goHome(game), { key: "leave" })];
  if (game.tournament) return [replayLink(match), game.tournament.buttons(starting)];
  if (!queue) {
    const leadsToLobby = room.seats.some(isFree);
    const round = primary(t("new_round"), () => getReady(game), leadsToLobby ? props : starting);
    return [replayLink(match), waiting || round];
  }
  const isOffered = isRematchOffered(room, match);
  const rematch = isOffered ? primary : button;
  // Playing again calls off a rematch, whoever has offered it.
  const again = isOffered || (waiting && haveAllStayed(room, match)) ? button : primary;
  const label = t(isOffered ? "rematch.accept" : "rematch");
  return [
    replayLink(match),
    !room.plays_once && haveAllStayed(room, match) && (waiting || rematch(label, () => game.ready(), starting)),
    again(t("play_again"), () => playAgain(game), { ...starting, key: "again" }),
  ];
}

/** @param {Game} game */
function getReady(game) {
  if (game.room.seats.some(isFree)) game.openLobby();
  return game.ready();
}

/** @param {Room} [room] */
export const otherTables = (room) =>
  room?.tournament ? link(t("tournament"), homeOf(room)) : link(t("watch.others"), "/tables");

/** @param {Room} room */
export const watchersWays = (room) => [
  otherTables(room),
  room.listed && room.seats.some(isFree) && primary(t("tables.join"), () => sitDown(room)),
];

/** @param {Room} room */
const sitDown = (room) =>
  onceIntroduced(async () => (await import("../strangers/joining.js")).joinTable(room));

/** @param {Match} match */
const replayLink = ({ id }) => link(t("replay.title"), `/replay/${id}`);
