// Who has come, gone or run out of time, told by comparing what was on screen with what is new.

import { hasEnded, haveSettingsChanged, isAwaited, isHost } from "../api/rooms.js";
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
    return by === "clock" && seat !== null && isNews ? about(seat, "time_up") : [];
  });
  const absences = after.seats.flatMap(({ seat, away }) => {
    // The end of a match ends every stand-in, whether or not its person is back.
    const hasChanged = away !== before.seats[seat].away && (away || !hasEnded(after));
    return hasChanged ? about(seat, away ?? "back") : [];
  });
  tell([...timeouts, ...absences]);
}

/** Between matches. While one is on, its own seats tell more. @param {Room} before @param {Room} after */
export function tellRoomNews(before, after) {
  if (before.in_play) return;
  const names = seatNames(after.seats);
  const changes = after.seats.flatMap(({ seat, player }) => {
    const former = before.seats[seat]?.player;
    if (former?.id === player?.id) return [];
    // Whoever has gone may have deleted their account, and their name with it.
    return player ? t("news.joined", { name: names[seat] }) : t("news.gone");
  });
  const isRevised = haveSettingsChanged(before, after) && !isHost(after);
  tell(isRevised ? [...changes, t("news.settings")] : changes);
  if (!isAwaited(after)) endAlarm();
  else if (!isAwaited(before) && !document.hasFocus()) raiseAlarm(t("ready_by.title"), t("ready_by.you"));
}

/** @param {string[]} sentences */
function tell(sentences) {
  if (sentences.length) toast([...new Set(sentences)].join(" "));
}
