// /puzzles/{id}, /puzzles/daily, and /puzzles for the player's next.

import { client, unless } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { redraw } from "../api/live.js";
import { session } from "../api/store.js";
import { showPuzzle } from "../learn/puzzle-screen.js";
import { Puzzle } from "../learn/puzzle.js";
import { t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { link } from "../ui/controls.js";
import { keepDrawn, showNotice, start } from "../ui/page.js";

start(async () => {
  const key = addressed();
  const puzzle = await find(key);
  if (!puzzle)
    return showNotice(t("puzzle.title"), t("puzzle.missing"), link(t("puzzle.daily"), "/puzzles/daily"));
  // So that a reload, Back and a copied address all give this one, whatever comes next.
  history.replaceState(null, "", `/puzzles/${puzzle.id}${location.hash}`);
  const game = new Puzzle(puzzle, key === "daily", redraw);
  await game.open();
  keepDrawn(() => game.match && showPuzzle(game, game.match));
  addEventListener("resize", redraw);
});

/** @param {string | undefined} key */
async function find(key) {
  if (key === "daily") return client.getDailyPuzzle();
  if (key) return client.getPuzzle(key).catch(unless("not_found"));
  if (!session()) await ensureGuest(null);
  return client.getNextPuzzle();
}
