// Dragging a card out of the hand.

const SLOP_PX = 12;

let hasDragged = false;

/** @typedef {(target: Card | null) => Promise<unknown>} Drop given the attack under the pointer */

/** The handlers of a card that can be tapped, or dropped above the hand.
 * @param {() => unknown} tap @param {() => Drop | null} lift null if the card cannot be moved */
export const tapOrDrag = (tap, lift) => ({
  onpointerdown: (/** @type {PointerEvent} */ event) => follow(event, lift()),
  // A mouse ends a drag with a click. A key's click has no `detail`.
  onclick: (/** @type {MouseEvent} */ { detail }) => void ((hasDragged && detail) || tap()),
});

/** @param {PointerEvent} start @param {Drop | null} drop */
function follow(start, drop) {
  if (!start.isPrimary || start.button !== 0) return;
  hasDragged = false;
  if (!drop) return;
  const card = /** @type {HTMLElement} */ (start.currentTarget);
  const handTop = card.parentElement?.getBoundingClientRect().top ?? 0;
  const putBack = () => {
    card.style.translate = "";
    delete card.dataset.dragged;
  };
  card.setPointerCapture(start.pointerId);
  card.onpointermove = ({ x, y }) => {
    hasDragged ||= Math.hypot(x - start.x, y - start.y) > SLOP_PX;
    if (!hasDragged) return;
    card.dataset.dragged = "";
    card.style.translate = `${x - start.x}px ${y - start.y}px`;
  };
  card.onpointerup = card.onpointercancel = ({ type, x, y }) => {
    card.onpointermove = card.onpointerup = card.onpointercancel = null;
    if (hasDragged && type === "pointerup" && y < handTop) drop(attackAt(x, y)).finally(putBack);
    else putBack();
  };
}

/** @param {number} x @param {number} y */
function attackAt(x, y) {
  const pair = document.elementsFromPoint(x, y).find((element) => element.matches(".pair"));
  return pair?.querySelector(".card")?.getAttribute("data-card") ?? null;
}
