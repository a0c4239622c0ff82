// The player's name. Only one that they have typed is ever sent: sending back the stored name
// would undo a moderator's reset.

import { sessionEvents } from "../api/client.js";
import { session } from "../api/store.js";
import { shownName, t } from "../lib/i18n.js";
import { textField } from "./controls.js";

/** @type {string | null} */
let typed = null;
sessionEvents.addEventListener("change", () => (typed = null)); // it was meant for another player

export const nameField = () =>
  textField(t("name.label"), typed ?? shownName(session()?.player.name ?? ""), (text) => (typed = text), {
    autocomplete: "nickname",
    placeholder: t("name.placeholder"),
  });

/** @param {(typed: string | null) => Promise<unknown>} send */
export async function submitName(send) {
  const sent = typed;
  await send(sent);
  if (typed === sent) typed = null; // or they have typed on
}
