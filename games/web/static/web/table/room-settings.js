// The host changes the rules, the clocks or the listing, between matches.

import { client } from "../api/client.js";
import { isHost } from "../api/rooms.js";
import { t } from "../lib/i18n.js";
import { closeDialog } from "../ui/dialog.js";

/** @param {Room} room */
export const canChangeSettings = (room) => room.mode === "online" && isHost(room) && !room.in_play;

/** @param {import("./game.js").Game} game */
export async function openSettings(game) {
  const { openTableForm } = await import("../setup/table-form.js");
  openTableForm({
    title: t("settings"),
    action: t("settings.save"),
    room: game.room,
    save: (settings) => client.changeRoom(game.room.id, settings).then(closeDialog),
    applies: () => canChangeSettings(game.room),
  });
}
