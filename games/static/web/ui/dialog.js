import { byId, h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton, primary } from "./controls.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = byId("dialog-body");
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());

/** @type {() => Child} */
let describe = () => null;

/** @param {string} title @param {() => Child} content called again by each `refreshDialog` */
export function openDialog(title, content) {
  closeDialog();
  describe = () => [
    h(
      "header",
      null,
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", t("close"), closeDialog),
    ),
    content(),
  ];
  render(body);
  render(body, describe());
  dialog.showModal();
}

export function refreshDialog() {
  if (dialog.open) render(body, describe());
}

export function closeDialog() {
  dialog.close();
}

/** For a button in a dialog: close it, then act. @param {() => unknown} action */
export const closing = (action) => () => {
  closeDialog();
  return action();
};

/** Ask before doing what cannot be undone.
 * @param {string} label @param {string} warning @param {() => unknown} action */
export function confirmThen(label, warning, action) {
  openDialog(label, () => [
    h("p", null, warning),
    h("div.row", null, button(t("cancel"), closeDialog), primary(label, closing(action))),
  ]);
}
