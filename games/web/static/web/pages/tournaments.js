// /tournaments: what is on, what is coming and what is over.

import { client, firstPages } from "../api/client.js";
import { live, resource } from "../api/live.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { phaseOf, tournamentRow } from "../tournaments/words.js";
import { button, icon } from "../ui/controls.js";
import { keepDrawn, showPage, start } from "../ui/page.js";
import { problemNote } from "../ui/problems.js";
import { listPanel } from "../ui/rows.js";

const LOOK_AGAIN_SECONDS = 30;

/** @param {string} [status] */
function listing(status) {
  let pages = 1;
  const { read, refresh } = resource(() => firstPages(pages, (cursor) => client.listTournaments({ status, cursor })), {
    stamp: () => live.inbox?.tournaments ?? [],
    every: () => LOOK_AGAIN_SECONDS,
  });
  return () => {
    const { value, problem } = read();
    return {
      items: value?.items,
      more: value?.hasMore && button(t("more"), () => (pages++, refresh())),
      trouble: Boolean(problem) && h("section.panel", null, problemNote(problem, refresh)),
    };
  };
}

const [unfinished, finished] = [listing(), listing("finished")];

start(() => keepDrawn(draw));

function draw() {
  const [open, past] = [unfinished(), finished()];
  const coming = open.items?.filter((each) => phaseOf(each) === "upcoming") ?? [];
  const on = open.items?.filter((each) => !coming.includes(each)) ?? [];
  showPage(
    t("tournaments.title"),
    open.trouble || past.trouble,
    open.items?.length === 0 && h("section.panel", null, h("p.nothing", null, icon("score"), t("tournaments.none"))),
    listPanel(t("tournaments.on"), on.map(tournamentRow), !coming.length && open.more),
    listPanel(t("tournaments.coming"), coming.map(tournamentRow), open.more),
    listPanel(t("tournaments.past"), past.items?.map(tournamentRow) ?? [], past.more),
  );
}
