// Buttons and fields. Whatever they start is run once at a time, and its refusal is shown.

import { PlayerChanged, Problem } from "../api/client.js";
import { TableClosed } from "../durak-client/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tellProblem } from "./problems.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../lib/dom.js").Props} Props */

const running = new WeakSet();

/** @param {() => unknown} action */
export async function showingProblems(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof TableClosed) return; // the page says why
    if (error instanceof PlayerChanged) return; // it was another player's
    tellProblem(error);
    if (!(error instanceof Problem)) throw error;
  }
}

/** @param {() => unknown} action */
const handler = (action) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  const control = /** @type {Element} */ (event.currentTarget);
  if (running.has(control) || control.getAttribute("aria-disabled") === "true") return;
  running.add(control);
  await showingProblems(action).finally(() => running.delete(control));
};

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("use", { href: `#icon-${name}` }));

/** @param {Child} label @param {() => unknown} action @param {Props} [props] */
export const button = (label, action, props) =>
  h("button.button", { type: "button", onclick: handler(action), ...props }, label);

/** @param {Child} label @param {() => unknown} action @param {Props} [props] */
export const primary = (label, action, props) =>
  button(label, action, { "data-look": "primary", ...props });

/** @param {string} name @param {string} label @param {() => unknown} action @param {Props} [props] */
export const iconButton = (name, label, action, props) =>
  button(icon(name), action, {
    key: name,
    "data-look": "icon",
    "aria-label": label,
    title: label,
    ...props,
  });

/** @param {string} name @param {string} label @param {string} href */
export const iconLink = (name, label, href) =>
  h("a.button", { href, "data-look": "icon", "aria-label": label, title: label }, icon(name));

/** @param {Child} label @param {string} href @param {Props} [props] */
export const link = (label, href, props) => h("a.button", { href, ...props }, label);

/** @param {string} roomId */
export const backToMatch = (roomId) => link(t("search.go_back"), `/play/${roomId}`);

/** @param {() => unknown} action @param {Child[]} children */
export const form = (action, ...children) =>
  h("form.stack", { onsubmit: handler(action) }, children);

/** @param {string} label */
export const submit = (label) =>
  h("button.button", { type: "submit", "data-look": "primary" }, label);

/** @param {string} label @param {string} value @param {(value: string) => void} change @param {Props} [props] */
export function textField(label, value, change, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.value);
  return h("label.field", null, h("span", null, label), h("input", { value, oninput, ...props }));
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => unknown} change
 * @param {string} [whyNot] given if it cannot be ticked */
export function checkbox(label, checked, change, whyNot) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    showingProblems(() => change(target.checked));
  return h(
    "label.toggle",
    { key: label },
    h("input", { type: "checkbox", checked, disabled: Boolean(whyNot), onchange }),
    h("span", null, label, whyNot && [" ", h("small", null, whyNot)]),
  );
}

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[value: T, label: Child, whyNot?: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 * @param {string} [look]
 */
export function choices(legend, options, chosen, choose, look = "segments") {
  const radios = options.map(([value, label, whyNot]) => {
    const onchange = () => showingProblems(() => choose(value));
    const state = { checked: value === chosen, disabled: Boolean(whyNot) };
    const radio = h("input", { type: "radio", name: legend, ...state, onchange });
    return h("label", null, radio, h("span", null, label));
  });
  const whyNot = options.find((option) => option[2])?.[2];
  return h(
    `fieldset.${look}`,
    { key: legend },
    h("legend", null, legend, whyNot && h("small", null, ` · ${whyNot}`)),
    h("div", null, radios),
  );
}
