// Cards in flight. Elements are found by `data-card`, and the ends of a flight by `data-place`.

const TIMING = { duration: 340, easing: "cubic-bezier(.2, .7, .2, 1)" };
const STAGGER_MS = 45;
const MOST_STAGGER_MS = 500;

export const wantsStillness = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;

/** Redraw, then move each card from where it was to where it is.
 * @param {import("./stages.js").Flight[]} flights @param {() => void} draw */
export function animate(flights, draw) {
  if (wantsStillness()) return draw();
  const before = cardsOnScreen();
  draw();
  const after = cardsOnScreen();
  const total = flights.reduce((sum, { count }) => sum + count, 0);
  let launched = 0;
  for (const { from, to, count, cards } of flights) {
    for (let index = 0; index < count; index++) {
      const delay = launched++ * Math.min(STAGGER_MS, MOST_STAGGER_MS / total);
      const was = from === "talon" ? undefined : before.get(cards[index]);
      const is = after.get(cards[index]);
      const [start, end] = [was?.box ?? boxOf(from), boxOf(to)];
      after.delete(cards[index]);
      if (start && is) arrive(is.element, start, is.box, delay);
      else if (start && end) depart(was?.element, start, end, delay);
    }
  }
  for (const [card, { element, box }] of after) {
    const start = before.get(card)?.box;
    if (start && Math.hypot(start.x - box.x, start.y - box.y) > 1) arrive(element, start, box, 0);
  }
}

function cardsOnScreen() {
  const elements = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("#app [data-card]")
  );
  return new Map(
    [...elements].map((element) => [
      element.dataset.card,
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** @param {string} place */
const boxOf = (place) => document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();

/** The offset from the middle of one box to the middle of another. @param {DOMRect} from @param {DOMRect} to */
const offset = (from, to) =>
  `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;

/** @param {HTMLElement} element @param {DOMRect} start @param {DOMRect} end @param {number} delay */
function arrive(element, start, end, delay) {
  const scale = Math.min(1.3, start.height / end.height);
  element.animate([{ translate: offset(end, start), scale, offset: 0 }], {
    ...TIMING,
    delay,
    fill: "backwards",
  });
}

/** A card with no element at its destination flies as a copy, or face down if it was never shown.
 * @param {HTMLElement | undefined} element @param {DOMRect} start @param {DOMRect} end @param {number} delay */
function depart(element, start, end, delay) {
  const ghost = document.createElement("span");
  ghost.className = element ? "card ghost" : "card back ghost";
  ghost.ariaHidden = "true";
  if (element?.firstChild) ghost.append(element.firstChild.cloneNode(true));
  ghost.style.setProperty("--card", `${Math.min(start.width, start.height / 1.4)}px`);
  ghost.style.left = `${start.x + start.width / 2}px`;
  ghost.style.top = `${start.y + start.height / 2}px`;
  document.body.append(ghost);
  const path = [
    { opacity: 1, offset: 0.8 },
    { translate: offset(start, end), scale: 0.55, opacity: 0 },
  ];
  ghost.animate(path, { ...TIMING, duration: 480, delay }).onfinish = () => ghost.remove();
}
