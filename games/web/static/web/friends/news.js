// Invitations and friend requests as they arrive, straight from the inbox.

import { client, unless } from "../api/client.js";
import { inboxContents, watchInbox } from "../api/inbox.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton, primary } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { ruleWords } from "../ui/rule-words.js";
import { answerButtons } from "./buttons.js";
import { personRow } from "./rows.js";

/** @typedef {import("../durak-client/schema.js").Invitation} Invitation */

const MOST_REQUESTS_SHOWN = 2;
const changes = new EventTarget();
let isFollowing = false;

/** @param {() => unknown} redraw is called at the next change, and asks again if it still cares */
function inbox(redraw) {
  if (!isFollowing) {
    isFollowing = true;
    watchInbox(() => changes.dispatchEvent(new Event("change")));
  }
  changes.addEventListener("change", redraw, { once: true });
  return inboxContents() ?? { invitations: [], friend_requests: [], friends_online: [] };
}

/** For the front page. @param {() => unknown} redraw */
export function friendNews(redraw) {
  const { invitations, friend_requests: requests, friends_online: online } = inbox(redraw);
  const unshown = requests.length - MOST_REQUESTS_SHOWN;
  const rest = [
    unshown > 0 && t("friends.more_requests", { n: unshown }),
    online.length > 0 && t("friends.online", { n: online.length }),
  ].filter(Boolean);
  const rows = [
    ...invitations.map(invitationRow),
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

/** @param {() => unknown} redraw */
export const invitationsPanel = (redraw) => newsPanel(inbox(redraw).invitations.map(invitationRow));

/** For a lobby, or two who invite each other would each wait alone.
 * @param {Room} room @param {() => unknown} redraw */
export function invitationsElsewhere(room, redraw) {
  if (!room.invite) return null;
  const seated = room.seats.map(({ player }) => player?.id);
  const others = inbox(redraw).invitations.filter(({ from }) => !seated.includes(from.id));
  return newsPanel(others.map(invitationRow));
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
