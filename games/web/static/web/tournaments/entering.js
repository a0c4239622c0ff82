// Joining a tournament and asking for its matches, on its own page.

import { client } from "../api/client.js";
import { announcements, live } from "../api/live.js";
import { pickPartner } from "../friends/partner.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { hasPass } from "../strangers/conduct.js";
import { onceIntroduced } from "../strangers/introduction.js";
import { isHeldBack, remark, waiting } from "../strangers/play-now.js";
import { accept, quick, startSearch } from "../strangers/search.js";
import { allowSound } from "../ui/alarm.js";
import { backToMatch, button, primary, showingProblems } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { ownPlace, phaseOf } from "./words.js";

/** Somebody who has just asked for a match is still there, so its offer is accepted for them. */
const EAGER_MS = 30_000;

let awaitsStart = false;
/** @type {string | null} */
let acceptedRoom = null;

/** @param {Tournament} tournament */
const searchIn = ({ id }) => (quick.match?.search.ticket?.tournament === id ? quick.match : null);

/** What happens with no press. @param {Tournament} tournament */
export function enterUnasked(tournament) {
  const { id, me } = tournament;
  const { inbox } = live;
  const phase = phaseOf(tournament);
  awaitsStart ||= phase === "upcoming";
  if (awaitsStart && phase === "running" && inbox && live.isConnected && !inbox.maintenance) {
    awaitsStart = false;
    const isIn = inbox.tournaments.some((each) => each.id === id) && !me?.matches;
    const hasOtherPlans = inbox.ticket || inbox.partner_requests.some((each) => each.tournament === id);
    if (isIn && !hasOtherPlans) showingProblems(() => startSearch({ tournament: id }));
  }
  const match = searchIn(tournament);
  const room = match?.search.stage === "offered" && match.search.room;
  const isEager = !document.hidden && Date.now() - recall("asked_at", sessionStorage) < EAGER_MS;
  if (!match || !room || !isEager || room.id === acceptedRoom) return;
  acceptedRoom = room.id;
  showingProblems(() => accept(match));
}

/** @param {Tournament} tournament @param {string | undefined} roomInPlay the player's own
 * @param {() => Promise<void>} refresh */
export function entryControls(tournament, roomInPlay, refresh) {
  const phase = phaseOf(tournament);
  const match = searchIn(tournament);
  const isOpen = ["upcoming", "running"].includes(phase) && !tournament.me?.disqualified;
  return [
    h("div.remark", { role: "status", tabindex: -1 }, state(tournament, isOpen), isOpen && remark()),
    roomInPlay ? backToMatch(roomInPlay) : match ? waiting(match) : isOpen && buttons(tournament, refresh),
  ];
}

/** @param {Tournament} tournament @param {boolean} isOpen */
function state(tournament, isOpen) {
  const { id, me, gated } = tournament;
  const isWaiting = me && phaseOf(tournament) === "upcoming";
  const text = ownPlace(tournament) ?? (isWaiting && t("tournament.stay"));
  const isAtGate = isOpen && gated && !me && quick.refusal?.code !== "pass_required";
  const gate = isAtGate && t(hasPass("tournament", id) ? "queue.has_pass" : "problem.pass_required");
  return [text, gate].map((each) => each && h("p", null, each));
}

/** @param {Tournament} tournament @param {() => Promise<void>} refresh */
function buttons(tournament, refresh) {
  const { id, me, rules } = tournament;
  const join = async () => {
    allowSound();
    await client.joinTournament(id);
    await refresh();
  };
  /** @param {string} [partner_id] */
  const play = (partner_id) =>
    onceIntroduced(async () => {
      remember("asked_at", Date.now(), sessionStorage);
      await startSearch({ tournament: id, partner_id });
      await refresh();
    });
  const leave = async () => {
    await client.leaveTournament(id);
    if ((await client.getTournament(id)).me) toast(t("tournament.stays"));
    await refresh();
  };
  const label = t(me?.matches ? "tournament.next" : me ? "tournament.play" : "tournament.join_and_play");
  const others = [
    rules.teams && button(t("partner.pick"), () => pickPartner(play), { "aria-disabled": announcements().maintenance }),
    me && !me.matches && button(t("tournament.leave"), leave, { key: "leave" }),
  ].filter(Boolean);
  return [
    phaseOf(tournament) === "running"
      ? primary(label, () => play(), { key: "play", "aria-disabled": isHeldBack() })
      : !me && primary(t("tournament.join"), () => onceIntroduced(join), { key: "join" }),
    others.length > 0 && h("div.row", null, others),
  ];
}
