// What can be done about another player: report, block, clear their seat, or call a stand-in.

import { call, post } from "../api/http.js";
import { callStandIn, canCallStandIn, clearSeat } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, choices, form, submit, textField } from "../ui/controls.js";
import { closeDialog, closing, confirmThen, openDialog, refreshDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";

/** @typedef {import("./game.js").Game} Game */

const REASONS = ["name", "stalling", "cheating", "other"];

/** @param {Game} game @param {Sitter} sitter */
export function openPerson(game, { seat, player }) {
  if (!player) return;
  const block = async () => {
    await call("PUT", `/me/blocks/${player.id}`);
    toast(t("block.done", { name: player.name }));
  };
  openDialog(player.name, () => [
    h(
      "div.menu",
      null,
      button(t("report"), () => openReport(game.room, player)),
      button(t("block"), () =>
        confirmThen(t("block"), t("block.warning", { name: player.name }), block),
      ),
    ),
    game.match?.stand_in_at &&
      game.match.hand.turn === seat &&
      standIn(game.room, game.match, seat),
  ]);
}

/** @param {Room} room @param {Match} match @param {number} seat */
const standIn = (room, match, seat) => [
  button(t("stand_in"), () => callStandIn(room, seat).then(closeDialog), {
    "aria-disabled": !canCallStandIn(match, seat),
  }),
  h("p.note", null, t("stand_in.note")),
];

/** The host frees a seat. A person can also be kept from coming back.
 * @param {Room} room @param {Sitter} sitter @param {string} name */
export function askToClear(room, sitter, name) {
  if (!sitter.player) return clearSeat(room, sitter, false);
  const clear = (/** @type {boolean} */ bar) => closing(() => clearSeat(room, sitter, bar));
  openDialog(t("lobby.remove", { name }), () => [
    h("p", null, t("clear.warning")),
    h("div.menu", null, button(t("clear.seat"), clear(false)), button(t("clear.bar"), clear(true))),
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
