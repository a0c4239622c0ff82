// The operator's terms of use, which each player accepts once for each version.

import { client } from "../api/client.js";
import { keepPlayer, session } from "../api/store.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {Config} config */
export const hasTermsToAccept = ({ terms_version }) =>
  Boolean(terms_version) && terms_version !== session()?.player?.terms_version;

/** @param {Config} config */
export async function acceptTerms({ terms_version: version }) {
  if (version) keepPlayer(await client.acceptTerms({ version }));
}

/** In another tab, so that a form or a table stays. @param {Config} config */
export const termsLink = ({ terms_url }) =>
  terms_url && h("a", { href: terms_url, target: "_blank", rel: "noopener" }, t("terms.read"));
