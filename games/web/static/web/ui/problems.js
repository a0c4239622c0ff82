// A refusal because the player is in another public match, with the way back to it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { backToMatch } from "./controls.js";
import { openDialog } from "./dialog.js";

/** @param {string} roomId */
export function showOtherMatch(roomId) {
  openDialog(t("search.one_match"), () => [h("p", null, t("search.in_play")), backToMatch(roomId)]);
}
