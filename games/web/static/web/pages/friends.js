// /friends: requests, friends, the people of one's latest matches, and one's own link.

import { client } from "../api/client.js";
import { ensureGuest, refreshGuest } from "../api/guest.js";
import { resource } from "../api/live.js";
import { session } from "../api/store.js";
import { answerButtons, ask } from "../friends/buttons.js";
import { playWith } from "../friends/inviting.js";
import { invitationsPanel } from "../friends/news.js";
import { personRow, presence } from "../friends/rows.js";
import { accepted, friends as friendships, unfriend } from "../friends/standing.js";
import { h } from "../lib/dom.js";
import { date, t } from "../lib/i18n.js";
import { button, form, link, submit } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { nameField, submitName } from "../ui/name-field.js";
import { keepDrawn, showPage, start } from "../ui/page.js";
import { problemNote } from "../ui/problems.js";
import { listPanel } from "../ui/rows.js";
import { shareBox } from "../ui/share.js";

/** @typedef {import("../friends/standing.js").Friend} Friend */
/** @typedef {import("../durak-client/schema.js").Encounter} Encounter */

const recent = resource(() => client.listRecentPlayers());

start(async () => {
  await refreshGuest();
  keepDrawn(draw);
});

function draw() {
  const own = session()?.player;
  if (!own) return showPage(t("friends.title"), welcome());
  const { value: list, problem } = friendships.read();
  const trouble = problemNote(problem, friendships.refresh);
  if (!list) return showPage(t("friends.title"), trouble);
  const requests = ["asking", "asked"].flatMap((kind) => list.filter(({ status }) => status === kind));
  const friends = accepted(list);
  const met = recent.read().value?.results ?? [];
  const strangers = met.filter((each) => !list.some(({ player }) => player.id === each.player.id));
  const share = () => openDialog(t("friends.add"), () => ownLink(own));
  showPage(
    t("friends.title"),
    trouble,
    invitationsPanel(),
    listPanel(t("friends.requests"), requests.map(requestRow)),
    listPanel(t("friends.yours"), friends.map(friendRow)),
    friends.length
      ? button(t("friends.add"), share)
      : h("section.panel.stack", { key: "link" }, h("h2", null, t("friends.add")), ownLink(own)),
    listPanel(t("friends.recent"), strangers.map(recentRow)),
  );
}

const welcome = () =>
  h(
    "section.panel.stack",
    null,
    h("p", null, t("friends.welcome")),
    form(() => submitName(ensureGuest), nameField(), submit(t("friends.get_link"))),
    link(t("friends.sign_in"), "/account#/friends"),
  );

/** @param {Person} own */
const ownLink = ({ id }) => [
  h("p.note", null, t("friends.link_note")),
  h(
    "div.invitation",
    null,
    h("div.stack", null, shareBox(t("friends.link"), `${document.body.dataset.publicUrl}/f/${id}`)),
    h("img", { src: `/f/${id}/qr.svg`, alt: t("friends.qr"), width: 148, height: 148 }),
  ),
];

/** @param {string} label @param {Person} player @param {(player: Person) => unknown} action */
const buttonFor = (label, player, action) =>
  button(label, () => action(player), { "aria-description": player.name });

/** @param {Friend} request */
const requestRow = ({ player, status }) =>
  status === "asking"
    ? personRow(player, t("friend.asking"), answerButtons(player))
    : personRow(player, t("friend.waiting"), buttonFor(t("friend.withdraw"), player, unfriend));

/** @param {Friend} friend */
const friendRow = ({ player, online }) =>
  personRow(player, presence(online), buttonFor(t("friend.play"), player, playWith));

/** @param {Encounter} met */
const recentRow = ({ player, played_at }) =>
  personRow(player, date(played_at), buttonFor(t("friend.add_short"), player, ask));
