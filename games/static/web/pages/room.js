// /play/{room}: the lobby, then the table.

import { Problem, get, session, unless } from "../api/http.js";
import { getReady, hasEnded, takeSeatBack } from "../api/rooms.js";
import { follow } from "../api/socket.js";
import { addressed } from "../lib/tools.js";
import { explainEnding } from "../table/ending.js";
import { Game } from "../table/game.js";
import { isFree, showLobby } from "../table/lobby.js";
import { showTable } from "../table/screen.js";
import { showingProblems } from "../ui/controls.js";
import { closeDialog, refreshDialog } from "../ui/dialog.js";
import { start } from "../ui/page.js";

start(async () => {
  const [config, room] = await Promise.all([get("/config"), enter(addressed())]);
  if (typeof room === "string") return explainEnding(addressed(), room);
  let ended = false;
  const game = new Game(room, draw);
  // The front page asks for a fresh deal if the saved game is over; a reload must not.
  const replaceEnded = location.hash === "#new";
  history.replaceState(null, "", location.pathname);
  let arrived = false;

  follow(room.id, hear, end);
  addEventListener("resize", draw);
  setInterval(() => game.match && isTimed(game.match) && draw(), 500);

  /** @param {Frame} frame */
  function hear(frame) {
    const { match } = frame;
    const needsDeal =
      !arrived && game.room.mode !== "online" && (!match || (replaceEnded && hasEnded(match)));
    arrived = true;
    game.hear(needsDeal ? { ...frame, match: null } : frame);
    if (needsDeal) showingProblems(() => getReady(game.room, null));
  }

  function draw() {
    if (ended) return;
    const { room, match } = game;
    const needsPlayers =
      !room.match_id || (match && hasEnded(match) && (game.inLobby || room.seats.some(isFree)));
    if (room.mode === "online" && needsPlayers) showLobby(game, config.bot_levels);
    else if (match) showTable(game, match, config);
    refreshDialog();
  }

  /** @param {string} reason */
  function end(reason) {
    ended = true;
    closeDialog();
    start(() => explainEnding(game.room.id, reason));
  }
});

/** Someone who has left a match that is still on gets their seat back.
 * @param {string} roomId @returns {Promise<Room | string>} the room, or why not */
async function enter(roomId) {
  if (!session()) return "never_seated";
  try {
    const room = await get(`/rooms/${roomId}`).catch(unless("not_found"));
    return room ?? (await takeSeatBack(roomId));
  } catch (error) {
    if (error instanceof Problem && error.code === "barred") return "barred";
    return unless("not_found", "unauthenticated")(error) ?? "never_seated";
  }
}

/** @param {Match} match */
const isTimed = ({ deadline, deal_at, stand_in_at }) => deadline || deal_at || stand_in_at;
