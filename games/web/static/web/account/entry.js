// Forms for usernames, passwords and codes. A password manager fills fields with no keystroke, so
// they are read when the form is sent. A refusal stays on the screen, and clears nothing.

import { Problem } from "../api/client.js";
import { explain } from "../api/explain.js";
import { byId, h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { form, submit } from "../ui/controls.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../lib/dom.js").Props} Props */

const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
/** The fields that a refusal with no field of its own is about. @type {Record<string, string[]>} */
const BLAMED = {
  wrong_credentials: ["password"],
  wrong_password: ["current_password", "password"],
  wrong_code: ["code"],
  username_taken: ["username"],
  guest_account: ["new_password"],
};

/** @param {string} id @param {string} label its button's
 * @param {(typed: Record<string, string>) => Promise<unknown>} send @param {Child[]} fields */
export function entryForm(id, label, send, ...fields) {
  async function attempt() {
    const element = /** @type {HTMLFormElement} */ (byId(id));
    const fault = byId(`${id}-fault`);
    const typed = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    render(fault);
    blame(element, []);
    try {
      await send(Object.fromEntries(typed));
    } catch (error) {
      if (!(error instanceof Problem && fault.isConnected)) throw error;
      render(fault, inWords(error));
      blame(element, BLAMED[error.code] ?? error.errors.map(({ field }) => field));
    }
  }
  const fault = h("p.fault", { id: `${id}-fault`, role: "alert" });
  const shape = form(attempt, fields, fault, submit(label));
  return { ...shape, props: { ...shape.props, id, key: id, method: "post" } };
}

/** @param {Problem} problem */
function inWords(problem) {
  if (problem.code === "guest_account") return t("sign_in.no_password");
  const own = problem.errors.filter(({ field }) => field === "code" || field?.endsWith("password"));
  return own.length ? own.map(({ detail }) => detail).join(" ") : explain(problem);
}

/** @param {HTMLFormElement} element @param {(string | null)[]} names */
function blame(element, names) {
  const inputs = [...element.querySelectorAll("input")];
  for (const input of inputs) input.setAttribute("aria-invalid", `${names.includes(input.name)}`);
  inputs.find(({ name }) => names.includes(name))?.focus();
}

/** @param {string} label @param {string} name @param {Props} props */
const field = (label, name, props) =>
  h(
    "label.field",
    { key: name },
    h("span", null, label),
    h("input", { name, required: true, ...AS_TYPED, ...props }),
  );

export const usernameField = () =>
  field(t("account.username"), "username", { autocomplete: "username" });

/** Tells a password manager whose password this is. @param {string} value */
export const knownUsername = (value) =>
  h("input", { name: "username", autocomplete: "username", value, hidden: true });

/** @param {string} label @param {string} name */
export const currentPasswordField = (label, name) =>
  field(label, name, { type: "password", autocomplete: "current-password" });

/** It is typed only once, so it can be looked at.
 * @param {string} label @param {string} name @param {Props} [props] */
export function newPasswordField(label, name, props) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.form
      ?.querySelector(`[name=${name}]`)
      ?.setAttribute("type", target.checked ? "text" : "password");
  return h(
    "div",
    { key: name },
    field(label, name, { type: "password", autocomplete: "new-password", ...props }),
    h(
      "div.hints",
      null,
      h("small", null, t("password.rule")),
      h("label.toggle", null, h("input", { type: "checkbox", onchange }), t("password.show")),
    ),
  );
}

/** @param {string} label */
export const codeField = (label) =>
  field(label, "code", { autocomplete: "one-time-code", inputmode: "numeric" });
