// An online room before its match: the invite, the seats, and who is ready.

import { all, client } from "../api/client.js";
import { announcements, live, resource } from "../api/live.js";
import { hasHost, isAwaited, isFree, isHost, isReady, seatBot } from "../api/rooms.js";
import { sides } from "../api/sides.js";
import { friendsToInvite } from "../friends/inviting.js";
import { invitationsElsewhere } from "../friends/news.js";
import { h } from "../lib/dom.js";
import { named, shownName, t } from "../lib/i18n.js";
import { avatar } from "../ui/avatar.js";
import { clock } from "../ui/clock.js";
import { button, iconButton, primary, showingProblems } from "../ui/controls.js";
import { showPage } from "../ui/page.js";
import { listPanel, row } from "../ui/rows.js";
import { ruleChips } from "../ui/rule-words.js";
import { setTitle } from "../ui/title.js";
import { seatNames } from "../ui/words.js";
import { watchersWays } from "./actions.js";
import { invitation, openInvitation } from "./invitation.js";
import { leaveButton } from "./leaving.js";
import { askToClear, openPerson } from "./person.js";
import { canChangeSettings, openSettings } from "./room-settings.js";

/** @typedef {import("./game.js").Game} Game */

const bars = resource(() => all((cursor) => client.listBars(live.room?.id ?? "", { cursor })), {
  stamp: () => live.room?.seats.map(({ player }) => player?.id),
});

/** @param {Game} game @param {string[]} levels */
export function showLobby(game, levels) {
  const { room, isWatching } = game;
  // At a listed table strangers come by themselves, so its invite can wait behind a button.
  const isInviting = room.invite && !room.listed && room.seats.some(isFree);
  showPage(
    t(isWatching ? "watch.title" : room.listed ? "lobby.listed" : "lobby.title"),
    ruleChips(room.rules, room.turn_seconds, room.pass_seconds),
    room.reference && h("p.note", null, room.reference),
    game.watchers > 0 && h("p.note", null, t("tables.watchers", { n: game.watchers })),
    invitationsElsewhere(room),
    isInviting &&
      h(
        "section.panel.stack",
        { key: "invite" },
        invitation(room, h("h2", null, t("lobby.invite"))),
      ),
    friendsToInvite(room),
    h(
      "section.panel.stack",
      null,
      h("h2", null, t("lobby.seats")),
      room.rules.teams ? teams(game, levels) : seatList(game, room.seats, levels),
      h(
        "div.ready-by",
        null,
        h("p.note.grow", { role: "status" }, status(game)),
        room.ready_by && clock(game.secondsUntil(room.ready_by)),
      ),
      !isWatching && readyButton(game),
    ),
    isHost(room) && keptOut(room),
    room.invite && !isInviting && button(t("lobby.invite"), () => openInvitation(game), { key: "invite" }),
    canChangeSettings(room) && button(t("settings"), () => openSettings(game), { key: "settings" }),
    isWatching ? h("div.row", null, watchersWays(room)) : leaveButton(game),
  );
  if (isAwaited(room)) setTitle(t("ready_by.title"));
}

/** @param {Game} game */
function status({ room, isWatching }) {
  const free = room.seats.filter(isFree).length;
  if (announcements().maintenance) return t("maintenance.no_matches");
  if (free) return t(room.listed ? "lobby.free.listed" : "lobby.free", { n: free });
  if (isAwaited(room)) return t("ready_by.you");
  return t(!isWatching && isReady(room) ? "lobby.waiting" : "lobby.press_ready");
}

/** @param {Game} game */
const readyButton = (game) =>
  isReady(game.room)
    ? button(t("lobby.not_ready"), () => client.takeBackReady(game.room.id))
    : primary(t("lobby.ready"), () => game.ready(), { "aria-disabled": announcements().maintenance });

/** @param {Room} room */
function keptOut(room) {
  const rows = (bars.read().value ?? []).map(({ player }) => {
    const name = shownName(player.name);
    const lift = () => client.liftBar(room.id, player.id).then(bars.refresh);
    return row(player.id, name, "", button(t("bar.lift"), lift, { "aria-description": name }));
  });
  return listPanel(t("bar.list"), rows);
}

/** One's own team first. @param {Game} game @param {string[]} levels */
function teams(game, levels) {
  const { rules, seats, your_seats } = game.room;
  const [even, odd] = sides(rules).map((side) => side.map((seat) => seats[seat]));
  const [own, other] = your_seats[0] % 2 ? [odd, even] : [even, odd];
  const titles = game.isWatching
    ? [1, 2].map((n) => t("team.number", { n }))
    : [t("team.yours"), t("opponents")];
  return [own, other].map((team, index) =>
    h("div.team", null, h("h3", null, titles[index]), seatList(game, team, levels)),
  );
}

/** @param {Game} game @param {Room["seats"]} occupants @param {string[]} levels */
function seatList(game, occupants, levels) {
  const rows = occupants.map((occupant) => seatRow(game, occupant, levels));
  return h("ul.list.occupants", null, rows);
}

/** @param {Game} game @param {Room["seats"][number]} occupant @param {string[]} levels */
function seatRow(game, occupant, levels) {
  const { room } = game;
  const { seat, player, bot, ready } = occupant;
  if (isFree(occupant)) {
    const add = isHost(room) && button(t("lobby.add_bot"), () => seatBot(room, seat, "standard"));
    return h(
      "li",
      { key: seat },
      h("span.avatar.empty"),
      h("span.grow.note", null, t("lobby.free_seat")),
      add,
    );
  }
  const name = seatNames(room.seats)[seat];
  const isYou = room.your_seats.includes(seat);
  const notes = [
    isYou && t("you"),
    seat === room.host && hasHost(room) && t("lobby.host"),
    occupant.rating,
    player && !occupant.online && t("away"),
    bot && !isHost(room) && named("level", bot),
    occupant.duraks > 0 && t("lobby.duraks", { n: occupant.duraks }),
  ];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    showingProblems(() => seatBot(room, seat, target.value));
  const options = levels.map((value) => h("option", { value }, named("level", value)));
  return h(
    "li",
    { key: seat },
    avatar(occupant, name),
    h(
      "span.grow",
      null,
      player && !isYou
        ? h(
            "button.name",
            { onclick: () => openPerson(game, occupant), "aria-haspopup": "dialog" },
            name,
          )
        : h("span.name", null, name),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    ready && h("span.badge", null, t("lobby.is_ready")),
    !player &&
      isHost(room) &&
      h("select", { "aria-label": t("lobby.level_of", { name }), value: bot, onchange }, options),
    !isYou &&
      isHost(room) &&
      iconButton("close", t("lobby.remove", { name }), () => askToClear(game, occupant)),
  );
}
