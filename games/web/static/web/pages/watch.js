// /watch/{room}: a table as a watcher sees it. A private room's invite follows the #, so that it
// is in no server's log.

import { Problem, client } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { named, t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { otherTables } from "../table/actions.js";
import { runTable } from "../table/run.js";
import { showNotice, start } from "../ui/page.js";

/** A refusal, in the words of a socket's closing. @type {Record<string, string | undefined>} */
const ENDINGS = { not_found: "no_seat", room_closed: "room_gone", room_expired: "room_gone" };

start(async () => {
  const [config] = await Promise.all([client.getConfig(), ensureGuest(null)]);
  try {
    const invite = location.hash.slice(1) || undefined;
    await runTable(await client.watch(addressed(), { invite }), config, explainClosing);
  } catch (error) {
    const reason = error instanceof Problem && ENDINGS[error.code];
    if (!reason) throw error;
    await explainClosing(reason);
  }
});

/** @param {string} reason @param {Room} [room] */
async function explainClosing(reason, room) {
  if (reason === "banned") await client.getMe(); // the refusal says why, and until when
  const text = named(["no_seat", "room_gone"].includes(reason) ? "watch" : "ended", reason);
  showNotice(t("watch.title"), text, otherTables(room));
}
