// Describe elements with `h`, then `render` them. Rendering again changes only what differs, so
// focus and running transitions survive. Strings only ever become text nodes.

/** @typedef {Record<string, any>} Props */
/** @typedef {{selector: string, props: Props, children: Child[]}} Shape */
/** @typedef {Shape | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["checked", "value"];
/** @type {WeakMap<Node, {key: string, props: Props}>} */
const rendered = new WeakMap();

/**
 * @param {string} selector a tag and its classes: `button.primary`
 * @param {Props | null} [props] attributes and `on…` handlers; `key` names an item of a list,
 *   and `vars` sets CSS variables
 * @param {Child[]} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  return { selector, props: props ?? {}, children };
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [rendered.get(node)?.key, node]));
  /** @type {Record<string, number>} */
  const counts = {};
  const nodes = flatten(children).map((child) => {
    const name = typeof child === "string" ? "" : `${child.selector} ${child.props.key}`;
    const key = `${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`;
    const node = old.get(key) ?? create(parent, child);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    rendered.set(node, { key, props: typeof child === "string" ? {} : child.props });
    return node;
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child} child @returns {(Shape | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/** @param {Element} parent @param {Shape | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag, ...classes] = child.selector.split(".");
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/** @param {HTMLElement} element @param {Shape} shape */
function update(element, { props, children }) {
  const before = rendered.get(element)?.props ?? {};
  render(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || (value === before[name] && name !== "checked")) continue;
    if (name === "vars") {
      for (const each in value) element.style.setProperty(`--${each}`, value[each]);
    } else if (name.startsWith("on") || LIVE_PROPERTIES.includes(name)) {
      Object.assign(element, { [name]: value });
    } else if (
      value === null ||
      value === undefined ||
      (value === false && !name.startsWith("aria-"))
    ) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  }
}
