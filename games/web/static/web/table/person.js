// What can be done about another player: report, block, clear their seat, or call a stand-in.

import { client } from "../api/client.js";
import { canCallStandIn, clearSeat } from "../api/rooms.js";
import { friendButton } from "../friends/buttons.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, choices, form, link, submit, textField } from "../ui/controls.js";
import { closeDialog, closing, confirmThen, openDialog, refreshDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { seatNames } from "../ui/words.js";

/** @typedef {import("./game.js").Game} Game */

const REASONS = ["name", "stalling", "cheating", "other"];

/** @param {Game} game @param {Occupant} occupant */
export function openPerson(game, { seat, player }) {
  if (!player) return;
  const name = () => currentName(game, player, seat);
  const warning = () => t("block.warning", { name: name() });
  const block = async () => {
    await client.blockPlayer(player.id);
    toast(t("block.done", { name: name() }));
  };
  // A match in play stays open in its own tab.
  const target = game.room.in_play ? "_blank" : null;
  openDialog(name, () => [
    friendButton(player),
    link(t("profile.title"), `/players/${player.id}`, { target }),
    h(
      "div.menu",
      null,
      !game.isWatching && button(t("report"), () => openReport(game.room, player, name)),
      button(t("block"), () => confirmThen(t("block"), warning, block)),
    ),
    !game.isWatching &&
      game.match?.stand_in_at &&
      game.match.hand.waiting.includes(seat) &&
      standIn(game, game.match, seat),
  ]);
}

/** They can still be reported after they have gone, but their name may have been erased.
 * @param {Game} game @param {Person} player @param {number} seat */
function currentName({ room, match }, player, seat) {
  const seats = [room.seats, match?.seats].find((each) => each?.[seat]?.player?.id === player.id);
  return seats ? seatNames(seats)[seat] : t("player", { n: seat + 1 });
}

/** @param {Game} game @param {Match} match @param {number} seat */
const standIn = (game, match, seat) => [
  button(t("stand_in"), () => client.callStandIn(game.room.id, seat).then(closeDialog), {
    "aria-disabled": !canCallStandIn(game, match, seat),
  }),
  h("p.note", null, t("stand_in.note")),
];

/** The host frees a seat. A person can also be kept from coming back.
 * @param {Game} game @param {Occupant} occupant */
export function askToClear(game, occupant) {
  const { room } = game;
  const { seat, player } = occupant;
  if (!player) return clearSeat(room, occupant, false);
  const clear = (/** @type {boolean} */ bar) => closing(() => clearSeat(room, occupant, bar));
  const title = () => t("lobby.remove", { name: currentName(game, player, seat) });
  const content = () => [
    h("p", null, t("clear.warning")),
    h("div.menu", null, button(t("clear.seat"), clear(false)), button(t("clear.bar"), clear(true))),
  ];
  openDialog(title, content, () => game.room.seats[seat]?.player?.id === player.id);
}

/** @param {Room} room @param {Person} player @param {() => string} name */
function openReport(room, player, name) {
  let [reason, note] = [REASONS[0], ""];
  const options = REASONS.map(
    (code) => /** @type {[string, string]} */ ([code, named("report", code)]),
  );
  const pick = (/** @type {string} */ code) => {
    reason = code;
    refreshDialog();
  };
  const send = async () => {
    await client.reportPlayer({
      player_id: player.id,
      room_id: room.id,
      reason,
      note: note.trim() || null,
    });
    closeDialog();
    toast(t("report.done"));
  };
  const title = () => t("report.title", { name: name() });
  openDialog(title, () =>
    form(
      send,
      choices(t("report.reason"), options, reason, pick),
      textField(t("report.note"), note, (text) => (note = text)),
      submit(t("report.send")),
    ),
  );
}
