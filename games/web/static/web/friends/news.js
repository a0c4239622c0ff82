// Invitations, and requests to be a friend or a partner, as they arrive, straight from the inbox.

import { client, unless } from "../api/client.js";
import { live } from "../api/live.js";
import { homeOf } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { remember } from "../lib/storage.js";
import { onceIntroduced } from "../strangers/introduction.js";
import { queueTitle } from "../strangers/queues.js";
import { allowSound } from "../ui/alarm.js";
import { icon, iconButton, primary } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { ruleWords } from "../ui/rule-words.js";
import { answerButtons } from "./buttons.js";
import { personRow } from "./rows.js";

/** @typedef {import("../durak-client/schema.js").Invitation} Invitation */
/** @typedef {import("../durak-client/schema.js").PartnerRequest} PartnerRequest */

const MOST_REQUESTS_SHOWN = 2;
const NO_NEWS = { partner_requests: [], invitations: [], friend_requests: [], friends_online: [] };

/** For the front page. */
export function friendNews() {
  const { friend_requests: requests, friends_online: online } = live.inbox ?? NO_NEWS;
  const unshown = requests.length - MOST_REQUESTS_SHOWN;
  const rest = [
    unshown > 0 && t("friends.more_requests", { n: unshown }),
    online.length > 0 && t("friends.online", { n: online.length }),
  ].filter(Boolean);
  const rows = [
    ...invitationRows(),
    ...requests
      .slice(0, MOST_REQUESTS_SHOWN)
      .map((player) => personRow(player, t("friend.asking"), answerButtons(player))),
  ];
  const toFriends = h(
    "a",
    { href: "/friends" },
    icon("online"),
    h("span.grow", null, rest.join(" · ")),
    icon("next"),
  );
  if (rest.length) rows.push(h("li", { key: "rest" }, toFriends));
  return newsPanel(rows);
}

export const invitationsPanel = () => newsPanel(invitationRows());

/** For a lobby, or two who invite each other would each wait alone. @param {Room} room */
export function invitationsElsewhere(room) {
  if (!room.invite) return null;
  return newsPanel(invitationRows(room.seats.map(({ player }) => player?.id)));
}

/** @param {(string | undefined)[]} seated at the player's own table */
function invitationRows(seated = []) {
  const { partner_requests, invitations } = live.inbox ?? NO_NEWS;
  const others = invitations.filter(({ from }) => !seated.includes(from.id));
  return [...partner_requests.map(partnerRow), ...others.map(invitationRow)];
}

/** @param {PartnerRequest} request */
function partnerRow(request) {
  const { player, queue, tournament } = request;
  const accept = async () => {
    allowSound();
    await client.takeTicket({ queue, tournament, partner_id: player.id });
    remember("searching", true);
    if (location.pathname !== homeOf(request)) location.assign(homeOf(request)); // which follows any ticket
  };
  const note = `${t("partner.asking")} · ${queueTitle(request)}`;
  const control = primary(t("friend.accept"), () => onceIntroduced(accept), { "aria-description": player.name });
  const warning = h("p.note", null, t("partner.warning"));
  return personRow(player, note, [control, warning], `partner ${player.id}`);
}

/** @param {import("../lib/dom.js").Child[]} rows */
const newsPanel = (rows) =>
  rows.length > 0 &&
  h("section.panel.news", { key: "news", "aria-label": t("friends.news") }, h("ul.list", null, rows));

/** @param {Invitation} invitation */
function invitationRow({ room_id, from, rules }) {
  const decline = () => client.declineInvitation(room_id);
  return personRow(
    from,
    [t("friend.inviting"), ...ruleWords(rules)].join(" · "),
    [
      primary(t("invite.join"), () => join(room_id), { "aria-description": from.name }),
      iconButton("close", t("friend.decline_invitation", { name: from.name }), decline),
    ],
    `${room_id} ${from.id}`,
  );
}

/** @param {string} roomId */
async function join(roomId) {
  const room = await client.takeSeat(roomId).catch(unless("not_found"));
  if (room) location.assign(`/play/${room.id}`);
  else toast(t("friend.invitation_gone"));
}
