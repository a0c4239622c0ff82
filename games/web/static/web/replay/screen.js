import { hasEnded, withoutQuitters } from "../api/rooms.js";
import { replaySlipLink } from "../learn/slips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { board, roleChip, roleOf } from "../table/board.js";
import { shownBy } from "../table/bout.js";
import { sorted } from "../table/hand.js";
import { faceUp } from "../ui/cards.js";
import { iconButton, iconLink, showingProblems } from "../ui/controls.js";
import { show } from "../ui/page.js";
import { briefRules } from "../ui/rule-words.js";
import { tableLeft } from "../ui/side-trip.js";
import { narrate, outcome, seatNames } from "../ui/words.js";
import { openAnalysis, remarkOn } from "./analysis.js";
import { download, openSharing } from "./sharing.js";

/**
 * @typedef {object} Transport
 * @property {number} wanted the entry asked for, which the position may not have reached yet
 * @property {boolean} playing
 * @property {(seq: number) => Promise<void>} seek
 * @property {() => unknown} toggle
 * @property {() => void} draw
 */

/** @param {import("./source.js").Source} source @param {Position} position @param {Transport} transport */
export function showReplay(source, position, transport) {
  const { match, events, isOwn } = source;
  const { hand, seq } = position;
  const names = seatNames(match.seats, match.you);
  const title = [
    t("replay.title"),
    match.rules.penalty_limit > 0 && t("hand_number", { n: hand.number }),
  ];
  const caption = [
    narrate(events[seq - 1], names, match.you),
    hand.turn === null &&
      position.status !== "abandoned" &&
      outcome(withoutQuitters(position, source.quitters), match.you),
  ];
  const remark = remarkOn(seq, match.rules);
  show(
    t("replay.title"),
    h(
      "main.felt.replay",
      { "data-seq": seq },
      h(
        "header.bar",
        null,
        wayBack(source),
        h("h1", null, title.filter(Boolean).join(" · ")),
        isOwn &&
          iconButton("hint", t("analysis.title"), () =>
            openAnalysis(source, hand.number, transport.seek, transport.draw),
          ),
        hasEnded(match) &&
          isOwn &&
          iconButton("share", t("share.title"), () => openSharing(source)),
        hasEnded(match) && iconButton("download", t("replay.download"), () => download(source)),
      ),
      h("p.rules", null, briefRules(match.rules)),
      hands(position, names, events),
      h("div.stage", null, board({ ...position, you: match.you })),
      h(
        "div.controls.panel.stack",
        null,
        h(
          "p.caption",
          { role: "status" },
          caption.filter(Boolean).join(" "),
          remark && h("strong", { "data-tone": remark.costly && "bad" }, remark.text),
        ),
        isOwn && replaySlipLink(match, position),
        controls(events.length, transport),
      ),
    ),
  );
}

/** @param {import("./source.js").Source} source */
function wayBack({ match, isOwn }) {
  const table = hasEnded(match) ? tableLeft() : `/play/${match.room_id}`;
  if (table) return iconLink("back", t("back_to_table"), table);
  return isOwn ? iconLink("back", t("history.title"), "/history") : iconLink("back", t("home"), "/");
}

/** @param {Position} position @param {string[]} names @param {MatchEvent[]} events */
function hands(position, names, events) {
  const { hand, rules } = position;
  const seats = position.hands.map((cards, seat) => {
    const team = rules.teams && (seat % 2) + 1;
    const shown = shownBy(position, events, seat);
    return h(
      "li",
      { "data-turn": hand.waiting.includes(seat), "data-team": team },
      h("p", null, h("span.name", null, names[seat]), roleChip(roleOf(position, seat, events))),
      team && h("small", null, t("team.number", { n: team })),
      h(
        "div.held",
        { "data-place": `seat-${seat}` },
        sorted(cards, hand.trump).map((card) => faceUp(card, { "data-shown": card === shown })),
      ),
    );
  });
  return h("ul.hands", { "aria-label": t("replay.hands"), "data-count": seats.length }, seats);
}

/** @param {number} last @param {Transport} transport */
function controls(last, transport) {
  const { wanted, playing, seek, toggle } = transport;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    showingProblems(() => seek(target.valueAsNumber));
  /** @param {"first" | "back" | "next" | "last"} name @param {() => number} to */
  const jump = (name, to) =>
    iconButton(name, t(`replay.${name}`), () => void showingProblems(() => seek(to())));
  return [
    h("input", {
      type: "range",
      min: 1,
      max: last,
      value: wanted,
      "aria-label": t("replay.position"),
      oninput,
    }),
    h(
      "div.transport",
      null,
      h("small", null, `${wanted} / ${last}`),
      jump("first", () => 1),
      jump("back", () => transport.wanted - 1),
      iconButton(playing ? "pause" : "play", t(playing ? "replay.pause" : "replay.play"), toggle, {
        key: "toggle",
        "data-main": true,
      }),
      jump("next", () => transport.wanted + 1),
      jump("last", () => last),
    ),
  ];
}
