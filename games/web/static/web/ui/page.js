// The frame round every page but the table.

import { PlayerChanged, Problem } from "../api/client.js";
import { explain } from "../api/explain.js";
import { byId, h, render } from "../lib/dom.js";
import { LANGUAGES, language, switchLanguage, t } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { drawBanners, followBanners } from "./banners.js";
import { fan } from "./cards.js";
import { backToMatch, iconLink, link } from "./controls.js";
import "./second-press.js";
import { setTitle } from "./title.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const LINKS = /** @type {const} */ (["rules", "history", "friends", "verify", "account"]);

followBanners();
// A search goes on while the player looks around, so its offer must find them on any page.
if (recall("searching")) import("../strangers/search.js").then((search) => search.followSearches());

/** @param {string} title @param {Child[]} content */
export function show(title, ...content) {
  setTitle(title);
  render(byId("app"), content);
  drawBanners();
}

/** @param {string} title @param {Child[]} content */
export function showPage(title, ...content) {
  const header = h("header.masthead", null, iconLink("back", t("home"), "/"), h("h1", null, title));
  show(title, header, h("main.page.stack", null, content), footer());
}

/** A page with one thing to say. @param {string} title @param {string} text
 * @param {Child} [way] another to go on from here */
export function showNotice(title, text, way) {
  const home = link(t("home.own"), "/", { "data-look": "primary" });
  showPage(title, h("section.panel.stack", null, h("p", null, text), way, home));
}

/** A page that says why there is no other. @param {Problem} problem */
export function showProblem(problem) {
  const message = explain(problem);
  const { room_id } = problem.body;
  if (problem.code !== "banned") return showNotice(t("sorry"), message, room_id && backToMatch(room_id));
  const account = link(t("account.title"), "/account");
  const text = [h("p", null, message), h("p.note", null, t("ban.account"))];
  showPage(t("sorry"), h("section.panel.stack", null, text, account));
}

/** Run a page's first step, and explain if it fails. @param {() => unknown} load */
export async function start(load) {
  // Going back can revive a page as it was left, long out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  try {
    await load();
  } catch (error) {
    if (error instanceof Problem) return showProblem(error);
    if (error instanceof PlayerChanged) return location.reload();
    showNotice(t("sorry"), t("unexpected"));
    throw error;
  }
}

export const hero = () =>
  h(
    "header.hero.felt",
    null,
    h("div", null, h("h1", null, t("durak")), h("p", null, t("tagline"))),
    fan(["JC", "QD", "KS", "AH"]),
    h(
      "div.shortcuts",
      null,
      iconLink("online", t("friends.title"), "/friends"),
      iconLink("person", t("account.title"), "/account"),
    ),
  );

export function footer() {
  const links = LINKS.map((page) => h("a", { href: `/${page}` }, t(`${page}.title`)));
  return h("footer", null, h("nav", null, links), languagePicker());
}

export function languagePicker() {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) =>
    switchLanguage(event.target.value);
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code }, name),
  );
  return h("select", { "aria-label": t("language"), value: language, onchange }, options);
}
