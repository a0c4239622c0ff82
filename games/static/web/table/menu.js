// The table's menu and its reactions.

import { post } from "../api/http.js";
import { getReady, hasEnded, isHost, isReady, leave, setLevel } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, choices, link } from "../ui/controls.js";
import { closing, confirmThen, openDialog } from "../ui/dialog.js";
import { languagePicker } from "../ui/page.js";
import { ruleChips } from "../ui/words.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {string[]} levels */
export function openMenu(game, levels) {
  openDialog(t("menu"), () => {
    const { room, match } = game;
    const level = room.seats.find(({ bot, player }) => bot && !player)?.bot;
    const options = levels.map(
      (code) => /** @type {[string, string]} */ ([code, named("level", code)]),
    );
    const resign = () =>
      confirmThen(t("action.resign"), t("resign.warning"), () => game.play({ type: "resign" }));
    return [
      ruleChips(room.rules, room.turn_seconds),
      level &&
        isHost(room) &&
        choices(t("option.level"), options, level, (code) => setLevel(room, code)),
      h(
        "div.menu",
        null,
        !isReady(room) && button(t("new_round"), () => askForNewRound(game), { key: "round" }),
        match?.legal.resign && button(t("action.resign"), resign, { key: "resign" }),
        room.invite &&
          match &&
          hasEnded(match) &&
          button(
            t("lobby.seats"),
            closing(() => game.openLobby()),
            { key: "seats" },
          ),
        button(t("log"), () => openLog(game), { key: "log" }),
        link(t("rules.title"), "/rules"),
        leaveButton(room),
        languagePicker(),
      ),
    ];
  });
}

/** @param {Room} room */
export function leaveButton(room) {
  const go = async () => {
    await leave(room);
    location.assign("/");
  };
  const warning = t(room.mode === "online" ? "leave.warning" : "leave.saved_warning");
  return button(t("leave"), () => confirmThen(t("leave"), warning, go), { key: "leave" });
}

/** @param {Room} room @param {string[]} codes */
export function openReactions(room, codes) {
  const react = (/** @type {string} */ code) =>
    closing(() => post(`/rooms/${room.id}/reactions`, { code }));
  openDialog(t("reactions"), () =>
    h(
      "div.menu",
      null,
      codes.map((code) => button(named("reaction", code), react(code))),
    ),
  );
}

/** @param {Game} game */
function askForNewRound(game) {
  const ask = () => getReady(game.room, game.match);
  if (!game.match || hasEnded(game.match)) return closing(ask)();
  confirmThen(
    t("new_round"),
    t(game.room.mode === "online" ? "new_round.ask_others" : "new_round.warning"),
    ask,
  );
}

/** @param {Game} game */
function openLog(game) {
  const lines = () => game.log.toReversed().map(({ key, text }) => h("li", { key }, text));
  openDialog(t("log"), () =>
    game.log.length ? h("ul.lines", null, lines()) : h("p", null, t("log.empty")),
  );
}
