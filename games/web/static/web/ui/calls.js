// What waits for the player somewhere other than on this page.

import { client } from "../api/client.js";
import { hasCome, live } from "../api/live.js";
import { homeOf } from "../api/rooms.js";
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
    ...(inbox.ticket ? [{ key: inbox.ticket.since, text: t("search.title"), href: homeOf(inbox.ticket) }] : []),
  ];
  // The front page has panels for all of those but what runs on a clock.
  const unshown = [...calls.filter(({ until }) => until || pathname !== "/"), ...tournamentsOn(inbox)];
  return unshown.find(({ key, href }) => !hidden.includes(key) && href !== pathname);
}

/** Those that the player has joined, and is not playing in. @param {NonNullable<typeof live.inbox>} inbox
 * @returns {Call[]} */
const tournamentsOn = ({ tournaments, ticket }) =>
  tournaments
    .filter(({ id, starts_at }) => hasCome(starts_at) && id !== ticket?.tournament && id !== live.room?.tournament)
    .map(({ id }) => ({ key: id, text: t("call.tournament"), href: homeOf({ tournament: id }) }));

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
    ...partner_requests.map(({ player: { id, name }, tournament }) => ({
      key: `partner ${id}`,
      text: t("call.partner", { name }),
      href: homeOf({ tournament }),
    })),
  ];
}
