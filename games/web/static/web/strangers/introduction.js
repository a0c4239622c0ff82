// Before they first meet strangers, a player with a made-up name is asked for one of their own.

import { ensureGuest } from "../api/guest.js";
import { isSignedOut, session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { guestNumber, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { form, submit } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { nameField, submitName } from "../ui/name-field.js";

/** @param {() => unknown} meet */
export function onceIntroduced(meet) {
  const player = session()?.player;
  const hasName = player && (!guestNumber(player.name) || recall("name_asked") === player.id);
  if (hasName || isSignedOut()) return meet();
  const go = async () => {
    await submitName(ensureGuest);
    remember("name_asked", session()?.player.id);
    closeDialog();
    await meet();
  };
  openDialog(t("name.ask"), () =>
    form(go, nameField(), h("p.note", null, t("name.why")), submit(t("name.go_on"))),
  );
}
