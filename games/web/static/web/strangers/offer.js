// The room that quick match has found, to accept before its time is up.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { endAlarm, raiseAlarm } from "../ui/alarm.js";
import { avatar } from "../ui/avatar.js";
import { clock, clockText } from "../ui/clock.js";
import { button, primary } from "../ui/controls.js";
import { insistOn, refreshDialog } from "../ui/dialog.js";
import { setUrgentTitle } from "../ui/title.js";
import { seatNames } from "../ui/words.js";
import { cooldownWarning } from "./conduct.js";
import { queueTitle } from "./queues.js";

/** @typedef {import("../durak-client/index.js").QuickMatch} QuickMatch */

/** @type {Room | null} */
let shown = null;

/** Keep the dialog, the title and the alarm in step with a search.
 * @param {QuickMatch | null} match @param {(match: QuickMatch) => unknown} accept */
export function showOffer(match, accept) {
  const stage = match?.search.stage;
  const room = (stage === "offered" || stage === "accepted") && match ? match.search.room : null;
  if (!room && !shown) return;
  const isNew = room?.id !== shown?.id;
  shown = room;
  const title = t(room?.seats.length === 2 ? "offer.title" : "offer.title.table");
  const left = clockText(Math.ceil(match?.secondsLeft() ?? 0));
  setUrgentTitle(stage === "offered" ? `${left} · ${title}` : null);
  if (stage !== "offered") endAlarm();
  else if (isNew) raiseAlarm(title, t("offer.hurry"));
  if (!isNew || !match || !room) return refreshDialog();
  insistOn(
    title,
    () => offer(match, room, accept),
    () => shown?.id === room.id,
  );
}

/** @param {QuickMatch} match @param {Room} room @param {(match: QuickMatch) => unknown} accept */
function offer(match, room, accept) {
  const hasAccepted = match.search.stage === "accepted";
  const names = seatNames(room.seats, room.your_seats[0]);
  const people = room.seats.map((occupant) =>
    h(
      "li",
      null,
      avatar(occupant, seatNames(room.seats)[occupant.seat]),
      h("span.name", null, names[occupant.seat]),
      h("small", null, occupant.bot ? t("offer.bot") : occupant.rating),
    ),
  );
  const warning = cooldownWarning();
  const kind = [queueTitle(room), t(room.rated ? "rated" : "unrated")].filter(Boolean).join(" · ");
  return h(
    "div.offer.stack",
    null,
    h("p.note", null, kind),
    h("ul", null, people),
    clock(match.secondsLeft() ?? 0),
    h("p.note", { role: "status" }, t(hasAccepted ? "offer.waiting" : "offer.hurry")),
    primary(t(hasAccepted ? "offer.accepted" : "offer.accept"), () => accept(match), {
      "aria-disabled": hasAccepted,
    }),
    button(t("offer.decline"), () => match.cancel()),
    warning && h("p.note", null, warning),
  );
}
