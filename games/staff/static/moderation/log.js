// Keeps the current move in sight, and lets the slider and the arrow keys step through a match.
const log = document.querySelector(".m-log");
const current = log.querySelector("[aria-current]");
const showCurrent = () => {
  if (current) log.scrollTop = current.offsetTop - log.clientHeight / 2;
};
new ResizeObserver(showCurrent).observe(log);

const stepper = document.querySelector(".m-stepper");
if (stepper) {
  stepper.addEventListener("change", () => stepper.submit());
  document.addEventListener("keydown", (event) => {
    const rel = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (rel && plain && event.target === document.body) stepper.querySelector(`[rel=${rel}]`).click();
  });
}
