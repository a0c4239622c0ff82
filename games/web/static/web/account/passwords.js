// Choosing a username and a password, and changing the password.

import { client } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { hasJustRecovered, isSignedOut, keepPlayer, session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { nameField, submitName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { acceptTerms, hasTermsToAccept, termsLink } from "../ui/terms.js";
import { makeRecoveryCode } from "./codes.js";
import {
  currentPasswordField,
  entryForm,
  knownUsername,
  newPasswordField,
  usernameField,
} from "./entry.js";
import { changing, reload } from "./holder.js";
import { byRecoveryCode } from "./sign-in.js";

/** @param {Config} config @param {boolean} hasRecoveryCode */
export function openSignUp(config, hasRecoveryCode) {
  const isNew = !session();
  const needsTerms = hasTermsToAccept(config);
  const signUp = changing(async (/** @type {Record<string, string>} */ { username, password }) => {
    if (isNew && isSignedOut()) await client.forgetPlayer();
    if (isNew) await submitName(ensureGuest).then(reload);
    if (needsTerms) await acceptTerms(config);
    keepPlayer(await client.register({ username, password }));
    closeDialog();
    await reload();
    // There is no email, so nothing else can make up for a forgotten password.
    if (hasRecoveryCode) toast(t("sign_up.done"));
    else await makeRecoveryCode(password, t("sign_up.done"));
  });
  const terms = h(
    "label.toggle",
    null,
    h("input", { type: "checkbox", required: true }),
    h("span", null, t("terms.accepting"), " ", termsLink(config)),
  );
  openDialog(t("sign_up"), () =>
    entryForm(
      "sign-up",
      t("sign_up"),
      signUp,
      h("p.note", null, t(isNew ? "sign_up.new_note" : "sign_up.note")),
      isNew && nameField(),
      usernameField(),
      newPasswordField(t("account.password"), "password"),
      needsTerms && terms,
    ),
  );
}

/** @param {string} username */
export function openPasswordChange(username) {
  const needsCurrent = !hasJustRecovered();
  const change = changing(async (/** @type {Record<string, string>} */ typed) => {
    const { current_password, new_password } = typed;
    await client.changePassword({ current_password, new_password });
    closeDialog();
    toast(t("password.changed"));
  });
  openDialog(t("password.change"), () => [
    entryForm(
      "change-password",
      t("password.change"),
      change,
      h("p.note", null, t("password.note")),
      knownUsername(username),
      needsCurrent && currentPasswordField(t("password.current"), "current_password"),
      newPasswordField(t("password.new"), "new_password"),
    ),
    needsCurrent &&
      button(t("password.forgotten"), () => openDialog(t("password.reset"), byRecoveryCode)),
  ]);
}
