// What can be done about another player: report, block, or have a bot stand in.

import { call, post } from "../api/http.js";
import { isHost } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, choices, form, submit, textField } from "../ui/controls.js";
import { closeDialog, confirmThen, openDialog, refreshDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";

const REASONS = ["name", "stalling", "cheating", "other"];

/** @param {{room: Room, match: Match | null}} game @param {Sitter} sitter */
export function openPerson({ room, match }, { seat, player, bot }) {
  if (!player) return;
  const people = room.seats.filter((each) => each.player).length;
  const holdsUpTable =
    isHost(room) && !bot && !room.turn_seconds && people > 2 && match?.hand.turn === seat;
  const standIn = () => post(`/rooms/${room.id}/seats/${seat}/stand-in`).then(closeDialog);
  const block = async () => {
    await call("PUT", `/me/blocks/${player.id}`);
    toast(t("block.done", { name: player.name }));
  };
  openDialog(player.name, () => [
    h(
      "div.menu",
      null,
      button(t("report"), () => openReport(room, player)),
      button(t("block"), () =>
        confirmThen(t("block"), t("block.warning", { name: player.name }), block),
      ),
    ),
    holdsUpTable && [button(t("stand_in"), standIn), h("p.note", null, t("stand_in.note"))],
  ]);
}

/** @param {Room} room @param {Person} player */
function openReport(room, player) {
  let [reason, note] = [REASONS[0], ""];
  const options = REASONS.map(
    (code) => /** @type {[string, string]} */ ([code, named("report", code)]),
  );
  const pick = (/** @type {string} */ code) => {
    reason = code;
    refreshDialog();
  };
  const send = async () => {
    await post("/reports", {
      player_id: player.id,
      room_id: room.id,
      reason,
      note: note.trim() || null,
    });
    closeDialog();
    toast(t("report.done"));
  };
  openDialog(t("report.title", { name: player.name }), () =>
    form(
      send,
      choices(t("report.reason"), options, reason, pick),
      textField(t("report.note"), note, (text) => (note = text)),
      submit(t("report.send")),
    ),
  );
}
