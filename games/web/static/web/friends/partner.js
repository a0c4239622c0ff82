// Picking a friend to be one's partner in quick match.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, link } from "../ui/controls.js";
import { closing, openDialog } from "../ui/dialog.js";
import { personRow, presence } from "./rows.js";
import { accepted, knownFriends } from "./standing.js";

/** @param {(partnerId: string) => unknown} choose */
export function pickPartner(choose) {
  /** @param {import("./standing.js").Friend} friend */
  const row = ({ player, online }) => {
    const invite = closing(() => choose(player.id));
    const control = button(t("friend.invite"), invite, { "aria-description": player.name });
    return personRow(player, presence(online), control);
  };
  openDialog(t("partner.pick"), () => {
    const known = knownFriends();
    const rows = accepted(known ?? []).map(row);
    if (rows.length) return [h("p.note", null, t("partner.warning")), h("ul.list", null, rows)];
    return known && [h("p", null, t("partner.no_friends")), link(t("friends.add"), "/friends")];
  });
}
