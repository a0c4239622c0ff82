// /players/{id}: a player's trophies and ratings.

import { client, unless } from "../api/client.js";
import { ensureGuest } from "../api/guest.js";
import { session } from "../api/store.js";
import { friendButton, reportAndBlock } from "../friends/buttons.js";
import { h } from "../lib/dom.js";
import { addTexts, date, language, shownName, t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { queueTitle } from "../strangers/queues.js";
import { playerAvatar } from "../ui/avatar.js";
import { icon, link } from "../ui/controls.js";
import { keepDrawn, showNotice, showPage, start } from "../ui/page.js";
import { listPanel } from "../ui/rows.js";

/** @typedef {import("../durak-client/schema.js").Profile} Profile */

start(async () => {
  await Promise.all([ensureGuest(null), addTexts("leaders")]);
  const profile = await client.getProfile(addressed()).catch(unless("not_found"));
  if (profile) keepDrawn(() => draw(profile));
  else showNotice(t("profile.title"), t("profile.missing"));
});

/** @param {Profile} profile */
function draw(profile) {
  const { id, name, joined_on, ratings, trophies } = profile;
  const when = new Date(joined_on).toLocaleDateString(language, {
    dateStyle: "long",
    timeZone: "UTC",
  });
  showPage(
    t("profile.title"),
    h(
      "section.panel.stack",
      null,
      h(
        "div.identity",
        null,
        playerAvatar(profile),
        h("div.grow", null, h("h2", null, shownName(name)), h("p.note", null, t("profile.joined", { when }))),
      ),
      id === session()?.player.id && link(t("profile.edit"), "/account"),
      friendButton(profile),
    ),
    listPanel(t("profile.trophies"), trophies.map(trophyRow)),
    h(
      "section.panel",
      null,
      h("h2", null, t("profile.ratings")),
      ratings.length
        ? h("ul.list", null, ratings.map(row))
        : h("p.nothing", null, icon("score"), t("profile.unrated")),
    ),
    h("div.row", null, reportAndBlock(profile)),
  );
}

/** @param {Profile["ratings"][number]} rated */
function row({ queue, rating, provisional, matches }) {
  const details = [t("matches", { n: matches }), ...(provisional ? [t("rating.provisional")] : [])];
  return h(
    "li",
    null,
    h(
      "a",
      { href: `/leaderboards#${queue}` },
      h(
        "span.grow",
        null,
        h("span.name", null, queueTitle({ queue })),
        h("small", null, details.join(" · ")),
      ),
      h("b.figure", null, rating),
      icon("next"),
    ),
  );
}

/** @param {Profile["trophies"][number]} trophy */
function trophyRow({ title, rank, at, queue, tournament, season }) {
  const details = tournament ? [t("tournament"), date(at)] : [t("leaders.by.season")];
  return h(
    "li",
    null,
    h(
      "a",
      { href: tournament ? `/tournaments/${tournament}` : `/leaderboards#${queue}/${season}` },
      h("span.rank", { "data-rank": rank, "aria-hidden": true }, rank),
      h(
        "span.grow",
        null,
        h("span.name", null, title),
        h("small", null, [t("profile.trophy", { rank }), ...details].join(" · ")),
      ),
      icon("next"),
    ),
  );
}
