// What waits for the player somewhere other than on this page.

import { client } from "../api/client.js";
import { live } from "../api/live.js";
import { t } from "../lib/i18n.js";

/**
 * @typedef {object} Call
 * @property {string} key by which it stays hidden
 * @property {string} text
 * @property {string} href
 * @property {string} [until]
 * @property {string} [refusal] the label of `decline`, which it has in place of being hidden
 * @property {() => unknown} [decline]
 */

/** @param {NonNullable<typeof live.inbox>} inbox @param {string[]} hidden @returns {Call | undefined} */
export function mostUrgentCall(inbox, hidden) {
  const { pathname } = location;
  const others = inbox.rooms.filter(({ id }) => pathname !== `/play/${id}` && id !== inbox.ticket?.room_id);
  /** @type {Call[]} */
  const calls = [
    ...others.flatMap(({ id, ready_by }) => (ready_by ? awaited(id, ready_by) : [])),
    ...others.filter(({ id }) => inbox.your_turn.includes(id)).map(({ id }) => turn(id)),
    ...(document.querySelector(".news") ? [] : fromFriends(inbox)),
    ...(inbox.ticket ? [{ key: inbox.ticket.since, text: t("search.title"), href: "/" }] : []),
  ];
  // The front page has panels for all but what runs on a clock.
  return calls.find(({ key, until }) => !hidden.includes(key) && (until || pathname !== "/"));
}

/** @param {string} id @param {string} until */
const awaited = (id, until) => ({
  key: until,
  text: t("ready_by.title"),
  href: `/play/${id}`,
  until,
});

/** @param {string} id */
const turn = (id) => ({ key: id, text: t("call.turn"), href: `/play/${id}` });

/** @param {NonNullable<typeof live.inbox>} inbox */
function fromFriends({ invitations, partner_requests }) {
  const seated = live.room?.seats.map(({ player }) => player?.id) ?? [];
  return [
    ...invitations
      .filter(({ from }) => !seated.includes(from.id))
      .map(({ room_id, from: { name } }) => ({
        key: `invitation ${room_id}`,
        text: t("invite.from", { name }),
        href: `/play/${room_id}`,
        refusal: t("friend.decline_invitation", { name }),
        decline: () => client.declineInvitation(room_id),
      })),
    ...partner_requests.map(({ player: { id, name } }) => ({
      key: `partner ${id}`,
      text: t("call.partner", { name }),
      href: "/",
    })),
  ];
}
