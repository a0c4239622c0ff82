import { byId, h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton, primary } from "./controls.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = byId("dialog-body");
dialog.addEventListener("click", ({ target }) => target === dialog && !mustAnswer && closeDialog());
dialog.addEventListener("cancel", (event) => mustAnswer && event.preventDefault());
// It may hold a password or a code.
dialog.addEventListener("close", () => dialog.open || (mustAnswer ? refreshDialog() : render(body)));

/** @type {() => Child} */
let describe = () => null;
let stillApplies = () => true;
let mustAnswer = false;
/** Those insisted on, of which the last is shown. @type {Parameters<typeof present>[]} */
let insisted = [];

/** A text that holds a player's name is a function, since the name may be reset or erased.
 * @typedef {string | (() => string)} Words */

/** @param {Words} words */
const current = (words) => (typeof words === "string" ? words : words());

/** Each `refreshDialog` calls these functions again.
 * @param {Words} title @param {() => Child} content
 * @param {() => boolean} [applies] the dialog closes once this is false */
export function openDialog(title, content, applies = () => true) {
  if (!mustAnswer) present(title, content, applies);
}

/** A dialog that cannot be dismissed for as long as it applies. Another such covers it for a while.
 * @param {Words} title @param {() => Child} content @param {() => boolean} applies */
export function insistOn(title, content, applies) {
  mustAnswer = true;
  insisted.push([title, content, applies]);
  present(title, content, applies);
}

/** @param {Words} title @param {() => Child} content @param {() => boolean} applies */
function present(title, content, applies) {
  dialog.close();
  stillApplies = applies;
  describe = () => [
    h(
      "header",
      null,
      h("h2", { id: "dialog-title" }, current(title)),
      !mustAnswer && iconButton("close", t("close"), closeDialog),
    ),
    content(),
  ];
  render(body);
  render(body, describe());
  dialog.showModal();
}

export function refreshDialog() {
  if (!stillApplies()) {
    insisted = insisted.filter(([, , applies]) => applies());
    mustAnswer = insisted.length > 0;
    if (mustAnswer) present(...insisted[insisted.length - 1]);
    else dialog.close();
  }
  if (mustAnswer && !dialog.open) dialog.showModal(); // a second Escape cannot be refused
  if (dialog.open) render(body, describe());
}

export function closeDialog() {
  if (!mustAnswer) dialog.close();
}

/** For a button in a dialog: close it, then act. @param {() => unknown} action */
export const closing = (action) => () => {
  closeDialog();
  return action();
};

/** Ask before doing what cannot be undone.
 * @param {string} label @param {Words} warning @param {() => unknown} action
 * @param {() => boolean} [applies] */
export function confirmThen(label, warning, action, applies) {
  const content = () => [
    h("p", null, current(warning)),
    h("div.row", null, button(t("cancel"), closeDialog), primary(label, closing(action))),
  ];
  openDialog(label, content, applies);
}
