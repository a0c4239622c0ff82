// Sitting down at a listed table, and picking a team at any.

import { client } from "../api/client.js";
import { isFree } from "../api/rooms.js";
import { sides } from "../api/sides.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatar } from "../ui/avatar.js";
import { primary } from "../ui/controls.js";
import { closing, openDialog } from "../ui/dialog.js";
import { seatNames } from "../ui/words.js";

/** @typedef {(seat?: number) => Promise<unknown>} Sit */

/** @param {{id: string, rules: Rules}} table */
export async function joinTable({ id, rules }) {
  /** @type {Sit} */
  const sit = (seat) => client.takeSeat(id, { seat }).then(() => location.assign(`/play/${id}`));
  return rules.teams ? pickTeam((await client.watchRoom(id)).room, sit) : sit();
}

/** The player picks a side, if both have room. @param {Room} room @param {Sit} sit */
export async function pickTeam(room, sit) {
  const teams = sides(room.rules).map((side) => side.map((seat) => room.seats[seat]));
  if (!room.rules.teams || !teams.every((team) => team.some(isFree))) return sit();
  openDialog(t("join.team"), () => h("div.menu.sides", null, teams.map((each) => team(room, each, sit))));
}

/** @param {Room} room @param {Room["seats"]} occupants @param {Sit} sit */
function team(room, occupants, sit) {
  const names = seatNames(room.seats);
  const rows = occupants.map((occupant) =>
    isFree(occupant)
      ? h("li", null, h("span.avatar.empty"), h("span.note", null, t("lobby.free_seat")))
      : h("li", null, avatar(occupant, names[occupant.seat]), h("span.name", null, names[occupant.seat])),
  );
  const join = closing(() => sit(occupants.find(isFree)?.seat));
  return h(
    "div.stack",
    null,
    h("ul.list", null, rows),
    primary(t("team.number", { n: occupants[0].seat + 1 }), join),
  );
}
