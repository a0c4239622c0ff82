// /replay/{match} and /r/{token}: step through a match with every hand face up.

import { Problem } from "../api/client.js";
import { isMalformed } from "../api/explain.js";
import { onChange } from "../api/live.js";
import { addTexts, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { addressed } from "../lib/tools.js";
import { showReplay } from "../replay/screen.js";
import { openSource } from "../replay/source.js";
import { animate } from "../table/motion.js";
import { flightsOf } from "../table/stages.js";
import { showingProblems } from "../ui/controls.js";
import { showNotice, start } from "../ui/page.js";

const STEP_MS = 1100;
const isShared = location.pathname.startsWith("/r/");
const path = `${isShared ? "/shares" : "/matches"}/${addressed()}`;

start(async () => {
  await addTexts("replay");
  const source = await openSource(addressed(), isShared).catch(unlessMissing);
  if (!source)
    return showNotice(t("replay.title"), t(isShared ? "replay.missing" : "replay.not_yours"));
  if (!source.events.length) return showNotice(t("replay.title"), t("replay.too_early"));
  const place = recall(path, sessionStorage) ?? 1;
  run(source, await source.at(Math.min(place, source.events.length)));
});

/** @param {unknown} error */
function unlessMissing(error) {
  if (error instanceof Problem && [401, 404].includes(error.status) && !isMalformed(error)) return;
  throw error;
}

/** @param {import("../replay/source.js").Source} source @param {Position} position */
function run(source, position) {
  const last = source.events.length;
  const transport = { wanted: position.seq, playing: false, seek, toggle, draw };
  let timer = 0;
  let fetching = false;

  function draw() {
    showReplay(source, position, transport);
  }

  /** @param {number} seq */
  function seek(seq) {
    transport.playing = false;
    return go(seq);
  }

  function toggle() {
    transport.playing = !transport.playing;
    return go(transport.playing ? (transport.wanted % last) + 1 : transport.wanted);
  }

  /** Scrubbing asks for many positions; only the latest wish is fetched. @param {number} seq */
  async function go(seq) {
    clearTimeout(timer);
    transport.wanted = Math.max(1, Math.min(last, seq));
    remember(path, transport.wanted, sessionStorage);
    if (transport.wanted === last) transport.playing = false;
    draw();
    if (fetching) return;
    fetching = true;
    try {
      while (position.seq !== transport.wanted) display(await source.at(transport.wanted));
    } finally {
      fetching = false;
    }
    if (transport.playing)
      timer = setTimeout(() => showingProblems(() => go(position.seq + 1)), STEP_MS);
  }

  /** @param {Position} next */
  function display(next) {
    const flights = next.seq === position.seq + 1 ? flightsOf(source.events[position.seq]) : [];
    position = next;
    animate(flights, draw);
  }

  addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const hasOwnUse = target instanceof Element && target.closest("input, dialog");
    if (step && !hasOwnUse) showingProblems(() => seek(transport.wanted + step));
  });
  onChange(draw);
  draw();
}
