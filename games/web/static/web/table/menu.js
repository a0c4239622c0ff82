// The table's menu and its reactions.

import { hasEnded, isBotsOwn, isHost, isReady, setLevel } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { button, checkbox, choices, link } from "../ui/controls.js";
import { closing, confirmThen, openDialog } from "../ui/dialog.js";
import { languagePicker } from "../ui/page.js";
import { ruleChips } from "../ui/rule-words.js";
import { otherTables } from "./actions.js";
import { leaveButton } from "./leaving.js";
import { openLog } from "./log.js";
import { canChangeSettings, openSettings } from "./room-settings.js";
import { changeSetting, settings } from "./settings.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {string[]} levels */
export function openMenu(game, levels) {
  if (game.isWatching) return openWatchersMenu(game);
  /** It stays picked while it is on its way. @type {string | null} */
  let picked = null;
  const pickLevel = (/** @type {string} */ code) =>
    setLevel(game.room, (picked = code)).catch((error) => {
      picked = null;
      game.draw();
      throw error;
    });
  openDialog(t("menu"), () => {
    const { room, match } = game;
    const level = picked ?? room.seats.find(isBotsOwn)?.bot;
    const hasStandIn = room.seats[room.your_seats[0]].bot;
    const options = levels.map(
      (code) => /** @type {[string, string]} */ ([code, named("level", code)]),
    );
    const invite = async () => (await import("./invitation.js")).openInvitation(game);
    const resign = () =>
      confirmThen(
        t("action.resign"),
        t(room.tournament ? "tournament.resign" : room.rules.teams ? "resign.team_warning" : "resign.warning"),
        () => game.play({ type: "resign" }),
        game.whileThisHand(),
      );
    return [
      ruleChips(room.rules, room.turn_seconds, room.pass_seconds),
      level &&
        isHost(room) &&
        choices(t("option.level"), options, level, pickLevel),
      h("div", null, toggle(game, "one_tap"), toggle(game, "auto_pass")),
      h(
        "div.menu",
        null,
        !isReady(room) &&
          !hasStandIn &&
          !room.plays_once &&
          !(room.queue && (room.rated || !room.in_play)) &&
          button(t("new_round"), () => askForNewRound(game), { key: "round" }),
        match?.legal.resign && button(t("action.resign"), resign, { key: "resign" }),
        room.invite &&
          match &&
          hasEnded(match) &&
          button(
            t("lobby.seats"),
            closing(() => game.openLobby()),
            { key: "seats" },
          ),
        room.invite && button(t("lobby.link"), invite, { key: "invite" }),
        canChangeSettings(room) && button(t("settings"), () => openSettings(game), { key: "settings" }),
        button(t("log"), () => openLog(game), { key: "log" }),
        link(t("rules.title"), "/rules"),
        leaveButton(game),
        languagePicker(),
      ),
    ];
  });
}

/** @param {Game} game */
function openWatchersMenu(game) {
  openDialog(t("menu"), () => [
    ruleChips(game.room.rules, game.room.turn_seconds, game.room.pass_seconds),
    h(
      "div.menu",
      null,
      button(t("log"), () => openLog(game)),
      link(t("rules.title"), "/rules"),
      otherTables(game.room),
      languagePicker(),
    ),
  ]);
}

/** @param {Game} game @param {import("./settings.js").Setting} name */
function toggle(game, name) {
  const change = (/** @type {boolean} */ isOn) => {
    changeSetting(name, isOn);
    return game.showAgain();
  };
  const label = name === "auto_pass" && game.onOneDevice ? "auto_pass.one_device" : name;
  return checkbox(t(`setting.${label}`), settings[name], change);
}

/** @param {Game} game @param {string[]} codes */
export function openReactions(game, codes) {
  const react = (/** @type {string} */ code) => closing(() => game.table.react(code));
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
  const ask = () => game.ready();
  if (!game.match || hasEnded(game.match)) return closing(ask)();
  confirmThen(
    t("new_round"),
    t(game.room.mode === "online" ? "new_round.ask_others" : "new_round.warning"),
    ask,
    game.whileThisHand(),
  );
}
