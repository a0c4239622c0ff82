// What lies above every page: the staff's notice, terms that are yet to be accepted, and word of
// being signed out. A table has room for one line of the notice, and gives up that much height.

import { client, sessionEvents } from "../api/client.js";
import { isSignedOut, session } from "../api/store.js";
import { byId, h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { button, icon, iconButton, link } from "./controls.js";
import { openDialog } from "./dialog.js";
import { acceptTerms, hasTermsToAccept, termsLink } from "./terms.js";

/** @type {Config | null} */
let config = null;

/** They are fetched again whenever the player comes back to the tab. */
export function followBanners() {
  const fetchThem = async () => {
    if (document.hidden) return;
    config = await client.getConfig().catch(() => config); // the page says what is wrong
    drawBanners();
  };
  document.addEventListener("visibilitychange", fetchThem);
  sessionEvents.addEventListener("change", drawBanners);
  return fetchThem();
}

export function drawBanners() {
  render(byId("banners"), config && [notice(config), terms(config)], signedOut());
}

function signedOut() {
  if (!isSignedOut()) return null;
  const { pathname, hash } = location;
  const startAfresh = () => client.forgetPlayer().then(() => location.reload());
  return h(
    "aside.banner.signed-out",
    { "aria-label": t("signed_out") },
    h("p.grow", null, t("signed_out")),
    pathname !== "/account" &&
      link(t("signed_out.sign_in"), `/account#${pathname}${hash}`, { "data-look": "primary" }),
    button(t("signed_out.guest"), startAfresh),
  );
}

/** @param {Config} config */
function notice({ notice, maintenance }) {
  const text = notice ?? (maintenance ? t("notice.maintenance") : null);
  if (!text || text === recall("notice_read", sessionStorage)) return null;
  const open = () => openDialog(t("notice.title"), () => h("p.lines-kept", null, text));
  const hide = () => {
    remember("notice_read", text, sessionStorage);
    drawBanners();
  };
  return h(
    "aside.banner.notice",
    { "aria-label": t("notice.title") },
    maintenance && icon("warning"),
    h("button.plain.grow", { onclick: open, "aria-haspopup": "dialog" }, h("span", null, text)),
    iconButton("close", t("notice.hide"), hide),
  );
}

/** @param {Config} config */
const terms = (config) =>
  session() &&
  hasTermsToAccept(config) &&
  h(
    "aside.banner.terms",
    { "aria-label": t("account.terms") },
    h("p.grow", null, t("terms.ask"), " ", termsLink(config)),
    button(t("terms.accept"), () => acceptTerms(config).then(drawBanners)),
  );
