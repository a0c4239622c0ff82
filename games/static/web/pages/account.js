// /account: the name, blocked players, and deleting it all.

import { refreshGuest, rename } from "../api/guest.js";
import { call, get, getAll, session, unless } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { forget } from "../lib/storage.js";
import { button, form, submit } from "../ui/controls.js";
import { confirmThen } from "../ui/dialog.js";
import { nameField, submitName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { showNotice, showPage, start } from "../ui/page.js";

const OPERATOR_PAGES = /** @type {const} */ (["terms", "privacy", "support"]);

start(load);

async function load() {
  await refreshGuest().catch(unless("banned"));
  // A banned player may not list their blocks, but may still delete the account.
  /** @type {{player: Person}[] | null} */
  const blocked =
    session() && (await getAll("/me/blocks").catch(unless("unauthenticated", "banned")));
  if (!session()) return showNotice(t("account.title"), t("account.none"));
  const config = await get("/config");
  const links = OPERATOR_PAGES.map(
    (page) =>
      config[`${page}_url`] && h("a", { href: config[`${page}_url`] }, t(`account.${page}`)),
  );
  showPage(
    t("account.title"),
    h(
      "section.panel",
      null,
      form(save, nameField(), submit(t("account.save")), h("p.note", null, t("account.guest"))),
    ),
    Boolean(blocked?.length) &&
      h(
        "section.panel",
        { key: "blocked" },
        h("h2", null, t("account.blocked")),
        h("ul.list", null, blocked?.map(blockedRow)),
      ),
    h(
      "section.panel.stack",
      null,
      h("p", null, t("account.warning")),
      button(
        t("account.delete"),
        () => confirmThen(t("account.delete"), t("account.warning"), erase),
        { "data-tone": "bad" },
      ),
    ),
    h("p.row.note", null, links),
  );
}

/** @param {{player: Person}} block */
function blockedRow({ player }) {
  const unblock = () => call("DELETE", `/me/blocks/${player.id}`).then(load);
  return h(
    "li",
    { key: player.id },
    h("span.name.grow", null, player.name),
    button(t("account.unblock"), unblock),
  );
}

async function save() {
  await submitName(rename);
  await load();
  toast(t("account.saved"));
}

async function erase() {
  // If the first reply was lost, the repeat finds the token already gone.
  await call("DELETE", "/me").catch(unless("unauthenticated"));
  forget("session", "fairness", "options");
  showNotice(t("account.title"), t("account.deleted"));
}
