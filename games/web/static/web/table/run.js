// Keeps the screen in step with a room, for a player or a watcher: the lobby, then the table.

import { keepConnected } from "../api/connection.js";
import { hasEnded, isFree } from "../api/rooms.js";
import { showingProblems } from "../ui/controls.js";
import { closeDialog, refreshDialog } from "../ui/dialog.js";
import { start } from "../ui/page.js";
import { Game } from "./game.js";
import { showTable } from "./screen.js";

/** @param {import("../durak-client/index.js").Table} table @param {Config} config
 * @param {(reason: string, room: Room) => unknown} explainEnding */
export function runTable(table, config, explainEnding) {
  const game = new Game(table, draw);
  const { mode, match_id, in_play } = table.room;
  // The front page asks for a fresh deal if the saved game is over; a reload must not.
  let needsDeal = mode !== "online" && (!match_id || (location.hash === "#new" && !in_play));
  const replaced = needsDeal ? match_id : null;
  if (!table.watching) history.replaceState(null, "", location.pathname);

  /** Only an online room has one, so no other loads it.
   * @type {typeof import("./lobby.js") | null} */
  let lobby = null;
  showingProblems(async () => {
    if (mode !== "online") return;
    lobby = await import("./lobby.js");
    draw();
  });

  table.subscribe(hear);
  keepConnected(table);
  addEventListener("resize", draw);
  setInterval(() => isTimed(game) && draw(), 500);

  /** @param {import("../durak-client/index.js").Update} update */
  function hear(update) {
    if (update.status === "closed") return end(table.whyClosed);
    game.hear(update.match?.id === replaced ? { ...update, match: null } : update);
    if (!needsDeal || update.status !== "live") return;
    needsDeal = false;
    showingProblems(() => table.ready());
  }

  function draw() {
    if (table.status === "closed") return;
    if (isInLobby(game)) lobby?.showLobby(game, config.bot_levels);
    else if (game.match) showTable(game, game.match, config);
    refreshDialog();
  }

  /** @param {string | null} reason null if the page itself has closed the table, to leave it */
  function end(reason) {
    if (!reason) return;
    closeDialog();
    start(() => explainEnding(reason, game.room));
  }
}

/** @param {Game} game */
function isInLobby({ room, match, inLobby }) {
  if (room.mode !== "online" || !room.match_id) return room.mode === "online";
  if (!match || !hasEnded(match)) return false;
  // Nobody may ask for another round without seeing that its rules are new.
  if (inLobby || JSON.stringify(room.rules) !== JSON.stringify(match.rules)) return true;
  // Strangers leave the moment a match ends, which must not take its result off the screen.
  return !room.listed && !room.queue && !room.arranged && room.seats.some(isFree);
}

/** @param {Game} game */
const isTimed = ({ room, match }) =>
  room.ready_by || match?.deadline || match?.deal_at || match?.stand_in_at;
