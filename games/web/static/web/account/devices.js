// Where the player is signed in, and signing out.

import { client } from "../api/client.js";
import { date, t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { confirmThen } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { listPanel, row } from "../ui/rows.js";
import { changing } from "./holder.js";

/** @typedef {import("./holder.js").Details} Details */

/** @param {Details} details */
export function devicesPanel({ devices, username }) {
  const thisFirst = devices.toSorted((a, b) => Number(b.current) - Number(a.current));
  return listPanel(
    t("devices.title"),
    thisFirst.map((device) => deviceRow(device, Boolean(username))),
  );
}

/** @param {Details["devices"][number]} device @param {boolean} hasPassword */
function deviceRow({ id, device_name, current, created_at, used_at }, hasPassword) {
  const name = current ? t("devices.this") : (device_name ?? t("devices.unnamed"));
  const note = current
    ? t("devices.since", { when: date(created_at) })
    : t("devices.used", { when: date(used_at) });
  const revoke = changing(() => client.revokeToken(id));
  const ask = current
    ? () => askToSignOut(hasPassword)
    : () => confirmThen(t("sign_out"), t("devices.warning", { name }), revoke);
  return row(id, name, note, button(t("sign_out"), ask, { "aria-description": name }));
}

/** @param {boolean} hasPassword */
export function askToSignOut(hasPassword) {
  const signOut = changing(async () => {
    await client.signOut();
    toast(t("sign_out.done"));
  });
  confirmThen(t("sign_out"), t(hasPassword ? "sign_out.warning" : "sign_out.no_password"), signOut);
}
