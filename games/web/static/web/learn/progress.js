import { Problem } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { session } from "../api/store.js";

/** Progress is kept for a player, so make one. If that is refused, play goes on without. */
export async function keepProgress() {
  if (session()) return;
  await ensureGuest(null).catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
}
