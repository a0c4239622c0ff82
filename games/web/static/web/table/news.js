// Who has come, gone or run out of time, told by comparing what was on screen with what is new.

import { announcements } from "../api/live.js";
import { hasEnded, haveSettingsChanged, isAwaited, isHost, isReady } from "../api/rooms.js";
import { named, t } from "../lib/i18n.js";
import { endAlarm, raiseAlarm } from "../ui/alarm.js";
import { toast } from "../ui/notices.js";
import { seatNames } from "../ui/words.js";
import { endsOpenRound } from "./late.js";

/** @param {Match} before @param {Match} after @param {MatchEvent[]} events */
export function tellMatchNews(before, after, events) {
  const names = seatNames(after.seats);
  const about = (/** @type {number} */ seat, /** @type {string} */ what) =>
    named(seat === after.you ? "news.you" : "news", what, { name: names[seat] });
  const timeouts = events.flatMap((event) => {
    const { by, seat } = event;
    const isNews = seat === after.you || !endsOpenRound(after, event);
    return by === "clock" && event.type !== "resign" && seat !== null && isNews ? about(seat, "time_up") : [];
  });
  const absences = after.seats.flatMap(({ seat, away }) => {
    // The end of a match ends every stand-in, whether or not its person is back.
    const hasChanged = away !== before.seats[seat].away && (away || !hasEnded(after));
    if (events.some((event) => event.type === "resign" && event.seat === seat)) return []; // no bot plays on
    return hasChanged ? about(seat, away ?? "back") : [];
  });
  tell([...timeouts, ...absences]);
}

/** Between matches. While one is on, its own seats tell more. @param {Room} before @param {Room} after */
export function tellRoomNews(before, after) {
  if (before.in_play) return;
  const names = seatNames(after.seats);
  // Whoever has gone may have deleted their account, and their name with it.
  const news = [
    ...newcomers(before, after).map(({ seat }) => t("news.joined", { name: names[seat] })),
    newcomers(after, before).length > 0 && t("news.gone"),
    isHost(after) && !isHost(before) && t("news.host"),
    !isHost(after) && haveSettingsChanged(before, after) && t("news.settings"),
    hasLostRequest(before, after) && announcements().maintenance && t("news.maintenance"),
  ];
  tell(news.filter((sentence) => typeof sentence === "string"));
  if (!isAwaited(after)) endAlarm();
  else if (!isAwaited(before) && !document.hasFocus()) raiseAlarm(t("ready_by.title"), t("ready_by.you"));
}

/** @param {Room} before @param {Room} after */
const newcomers = (before, after) =>
  after.seats.filter(({ player }) => player && !before.seats.some((seat) => seat.player?.id === player.id));

/** @param {Room} before @param {Room} after */
const hasLostRequest = (before, after) =>
  after.your_seats.length > 0 && !after.in_play && isReady(before) && !isReady(after);

/** @param {string[]} sentences */
function tell(sentences) {
  if (sentences.length) toast([...new Set(sentences)].join(" "));
}
