// The banner that asks everyone about a new round.

import { client } from "../api/client.js";
import { hasEnded } from "../api/rooms.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, primary } from "../ui/controls.js";
import { confirmThen } from "../ui/dialog.js";
import { nameList } from "../ui/words.js";

/** @param {import("./game.js").Game} game @param {Match} match */
export function newRoundPoll(game, match) {
  const { room, you } = game;
  const voters = room.seats.filter(({ player, bot }) => player && !bot);
  const [agreed, waiting] = [true, false].map((answer) =>
    voters.filter(({ ready }) => ready === answer).map(({ seat }) => seat),
  );
  if (room.mode !== "online" || game.isWatching || !agreed.length || !waiting.length) return null;
  const text = t("new_round.poll", {
    agreed: nameList(room.seats, agreed, you),
    waiting: nameList(room.seats, waiting, you),
  });
  // Agreeing to a request that has lapsed would make a new one.
  const isStillAsked = () => game.room.in_play && game.room.seats.some(({ ready }) => ready);
  const agree = () =>
    confirmThen(t("new_round"), t("new_round.ask_others"), () => game.ready(), isStillAsked);
  const answers = [
    agreed.includes(you ?? -1) && button(t("cancel"), () => client.takeBackReady(room.id), { key: "cancel" }),
    waiting.includes(you ?? -1) && [
      button(t("new_round.decline"), () => client.declineNewRound(room.id), { key: "decline" }),
      primary(t("new_round.agree"), agree, { key: "agree" }),
    ],
  ];
  return h("div.poll", null, h("p", { role: "status" }, text), !hasEnded(match) && answers);
}
