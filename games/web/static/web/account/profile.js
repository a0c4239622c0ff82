// The name and the picture that others see.

import { client } from "../api/client.js";
import { rename } from "../api/guest.js";
import { keepPlayer } from "../api/store.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatarName, playerAvatar } from "../ui/avatar.js";
import { button, form, icon } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { nameField, submitName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { changing } from "./holder.js";

/** @param {Person} player @param {Config} config */
export function profileForm(player, { avatars }) {
  // Said last, since until the page is redrawn the form takes no other name.
  const save = () => changing(submitName)(rename).then(() => toast(t("account.saved")));
  return form(
    save,
    h(
      "div.own",
      null,
      button([playerAvatar(player), icon("edit")], () => openAvatars(player, avatars), {
        "data-look": "picture",
        "aria-label": t("account.avatar"),
        title: t("account.avatar"),
      }),
      nameField(),
      h("button.button", { type: "submit" }, t("account.save")),
    ),
  );
}

/** @param {Person} player @param {string[]} codes */
function openAvatars(player, codes) {
  const choose = changing(async (/** @type {string} */ avatar) => {
    keepPlayer(await client.renameMe({ avatar }));
    closeDialog();
  });
  const choices = codes.map((avatar) =>
    button(playerAvatar({ ...player, avatar }), () => choose(avatar), {
      "data-look": "picture",
      "aria-label": avatarName(avatar),
      "aria-pressed": avatar === player.avatar,
    }),
  );
  openDialog(t("account.avatar"), () => h("div.avatars", null, choices));
}
