// A player in a list, and the dialog behind their name.

import { h } from "../lib/dom.js";
import { shownName, t } from "../lib/i18n.js";
import { playerAvatar } from "../ui/avatar.js";
import { link } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { friendButton, reportAndBlock } from "./buttons.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {Person} player @param {Child} note @param {Child} controls */
export const personRow = (player, note, controls, key = player.id) =>
  h(
    "li",
    { key },
    h(
      "button.plain.who",
      { onclick: () => openPlayer(player), "aria-haspopup": "dialog" },
      playerAvatar(player),
      h("span.grow", null, h("span.name", null, shownName(player.name)), note && h("small", null, note)),
    ),
    controls,
  );

/** @param {boolean | null} online */
export const presence = (online) =>
  online ? h("span.online", null, t("friend.online")) : t("friend.offline");

/** @param {Person} player */
function openPlayer(player) {
  openDialog(shownName(player.name), () => [
    friendButton(player),
    link(t("friend.profile"), `/players/${player.id}`),
    reportAndBlock(player),
  ]);
}
