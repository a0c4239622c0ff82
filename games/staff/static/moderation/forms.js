// A double click sends a form once. The pause ends by itself, since a download leaves the page open.
{
  const PAUSE_MS = 3000;
  const paused = new Set();

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (paused.has(form)) return event.preventDefault();
    paused.add(form);
    setTimeout(() => paused.delete(form), PAUSE_MS);
  });
  addEventListener("pageshow", () => paused.clear());
}
