// /play/{room}: the lobby, then the table.

import { Problem, client, unless } from "../api/client.js";
import { isSignedOut, session } from "../api/store.js";
import { addressed } from "../lib/tools.js";
import { explainEnding } from "../table/ending.js";
import { runTable } from "../table/run.js";
import { isRevisit, start } from "../ui/page.js";

/** @typedef {import("../durak-client/index.js").Table} Table */

start(async () => {
  const config = await client.getConfig();
  const table = await enter(addressed());
  if (typeof table === "string") return explainEnding(addressed(), table);
  await runTable(table, config, (reason, room) => explainEnding(room.id, reason, room));
});

/** Someone who has left a match that is still on gets their seat back, but not by the Back button.
 * @param {string} roomId @returns {Promise<Table | string>} the table, or why not */
async function enter(roomId) {
  if (!session()) return isSignedOut() ? "unauthenticated" : "never_seated";
  try {
    const table = await client.table(roomId).catch(unless("not_found"));
    if (!table && isRevisit) return "no_seat";
    return table ?? (await client.takeSeat(roomId).then(() => client.table(roomId)));
  } catch (error) {
    if (error instanceof Problem && error.code === "barred")
      return error.body.until ? "not_ready" : "barred";
    if (isSignedOut()) return "unauthenticated";
    return unless("not_found")(error) ?? "never_seated";
  }
}
