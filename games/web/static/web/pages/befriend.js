// /f/{player}: somebody's link for making friends. Opening it asks nothing of them; a press does.

import { Problem, client } from "../api/client.js";
import { isMalformed } from "../api/explain.js";
import { ensureGuest, refreshGuest } from "../api/guest.js";
import { session } from "../api/store.js";
import { befriend, knownFriends } from "../friends/standing.js";
import { h } from "../lib/dom.js";
import { shownName, t } from "../lib/i18n.js";
import { addressed } from "../lib/tools.js";
import { playerAvatar } from "../ui/avatar.js";
import { form, link, primary, submit } from "../ui/controls.js";
import { nameField, submitName } from "../ui/name-field.js";
import { footer, hero, keepDrawn, show, showNotice, showProblem, start } from "../ui/page.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const id = addressed();
/** The link's owner. Only a player may look them up. @type {Person} */
let owner;

start(async () => {
  await refreshGuest();
  if (session()?.player.id === id) return location.replace("/friends");
  if (!session()) return greet();
  await explainingDeadEnds(async () => {
    owner = await client.getProfile(id);
    keepDrawn(draw);
  });
});

function greet() {
  const begin = async () => {
    await submitName(ensureGuest);
    await explainingDeadEnds(ask);
  };
  showCard(
    h("h2", null, t("befriend.anonymous")),
    form(begin, nameField(), submit(t("friend.add"))),
    h("p.note", null, t("invite.note")),
    link(t("friends.sign_in"), `/account?friend=${id}`),
  );
}

async function ask() {
  owner = (await befriend({ id })).player;
  keepDrawn(draw);
}

function draw() {
  const list = knownFriends();
  if (!list) return;
  const status = list.find(({ player }) => player.id === id)?.status;
  const { name } = owner;
  showCard(
    h("div.link-owner", null, playerAvatar(owner), h("h2", null, shownName(name))),
    status === "friend" || status === "asked"
      ? [
          h("p", { role: "status" }, t(status === "friend" ? "friend.made" : "befriend.sent", { name })),
          link(t("friends.yours"), "/friends"),
        ]
      : primary(t(status ? "friend.accept_request" : "friend.add"), () => explainingDeadEnds(ask)),
  );
}

/** @param {Child[]} content */
function showCard(...content) {
  const card = h("section.panel.stack", null, content);
  show(t("friends.title"), hero(), h("main.page.stack.raised", null, card), footer());
}

/** @param {() => Promise<unknown>} step */
async function explainingDeadEnds(step) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (isMalformed(error)) showProblem(error);
    else if (error.code === "not_found") showNotice(t("friends.title"), t("invite.not_found"));
    else throw error;
  }
}
