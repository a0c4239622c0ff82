// /play/{room}: the lobby, then the table.

import { get, session, unless } from "../api/http.js";
import { getReady, hasEnded } from "../api/rooms.js";
import { follow } from "../api/socket.js";
import { named, t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { Game } from "../table/game.js";
import { isFree, showLobby } from "../table/lobby.js";
import { showTable } from "../table/screen.js";
import { showingProblems } from "../ui/controls.js";
import { closeDialog, refreshDialog } from "../ui/dialog.js";
import { showNotice, start } from "../ui/page.js";

start(async () => {
  const path = `/rooms/${addressed()}`;
  const [config, room] = await Promise.all([
    get("/config"),
    session() && get(path).catch(unless("not_found", "unauthenticated")),
  ]);
  let ended = false;
  if (!room) return end("no_seat");
  const game = new Game(room, draw);
  // The front page asks for a fresh deal if the saved game is over; a reload must not.
  const replaceEnded = location.hash === "#new";
  history.replaceState(null, "", location.pathname);
  let arrived = false;

  follow(room.id, hear, end);
  addEventListener("resize", draw);
  setInterval(() => (game.match?.deadline || game.match?.deal_at) && draw(), 500);

  /** @param {Frame} frame */
  function hear(frame) {
    const { match } = frame;
    const needsDeal =
      !arrived && room.mode !== "online" && (!match || (replaceEnded && hasEnded(match)));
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
    showNotice(t("sorry"), named("ended", reason));
  }
});
