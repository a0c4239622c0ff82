// What can be done about a player, wherever they are shown.

import { client } from "../api/client.js";
import { session } from "../api/store.js";
import { t } from "../lib/i18n.js";
import { button, iconButton, primary } from "../ui/controls.js";
import { confirmThen } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { befriend, friends, knownFriends, unfriend } from "./standing.js";

/** The next step of a friendship, whatever it is now. @param {Person} player */
export function friendButton(player) {
  const own = session()?.player;
  if (!own || own.id === player.id) return null;
  const known = knownFriends();
  const status = known?.find((each) => each.player.id === player.id)?.status;
  const props = { key: "friend", "aria-disabled": !known };
  if (status === "friend") return button(t("friend.end"), () => askToEnd(player), props);
  if (status === "asked") return button(t("friend.withdraw_request"), () => unfriend(player), props);
  const label = t(status === "asking" ? "friend.accept_request" : "friend.add");
  return primary(label, () => ask(player), props);
}

/** @param {Person} player */
export async function ask(player) {
  const { status } = await befriend(player);
  toast(t(status === "friend" ? "friend.made" : "friend.asked", { name: player.name }));
}

/** @param {Person} player */
export const answerButtons = (player) => [
  primary(t("friend.accept"), () => ask(player), { "aria-description": player.name }),
  iconButton("close", t("friend.decline", { name: player.name }), () => unfriend(player)),
];

/** @param {Person} player */
const askToEnd = (player) =>
  confirmThen(t("friend.end"), t("friend.end_warning", { name: player.name }), () =>
    unfriend(player),
  );

/** With no table between the two, only a name can be reported. @param {Person} player */
export function reportAndBlock({ id, name }) {
  if ((session()?.player.id ?? id) === id) return null;
  const report = async () => {
    await client.reportPlayer({ player_id: id, reason: "name" });
    toast(t("report.done"));
  };
  const block = async () => {
    await client.blockPlayer(id);
    toast(t("block.done", { name }));
    await friends.refresh();
  };
  return [
    button(t("friend.report"), () =>
      confirmThen(t("friend.report"), t("friend.report_warning", { name }), report),
    ),
    button(t("block"), () => confirmThen(t("block"), t("block.warning", { name }), block)),
  ];
}
