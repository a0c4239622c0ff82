import { h } from "../lib/dom.js";
import { named, shownName } from "../lib/i18n.js";
import { icon } from "./controls.js";

const HUES = [28, 205, 330, 265, 170, 5];
/** By the codes of the configuration's `avatars`. @type {Record<string, string | undefined>} */
const PICTURES = {
  ...{ bear: "🐻", cat: "🐱", dog: "🐶", fox: "🦊", frog: "🐸", hare: "🐰" },
  ...{ hedgehog: "🦔", lion: "🦁", owl: "🦉", panda: "🐼", penguin: "🐧", wolf: "🐺" },
};

/** For a screen reader or a picker. @param {string} code */
export const avatarName = (code) => named("avatar", code);

/** A player anywhere but in a seat: their picture, or else their initial. @param {Person} player */
export function playerAvatar(player) {
  const hue = HUES[parseInt(player.id.slice(-2), 16) % HUES.length];
  return h("span.avatar", { "aria-hidden": true, vars: { hue } }, face(player, shownName(player.name)));
}

/** "Player 2" is better told from "Player 3" by its number.
 * @param {Person | null} player @param {string} name */
function face(player, name) {
  const picture = PICTURES[player?.avatar ?? ""];
  if (picture) return h("span.picture", null, picture);
  return name.match(/ #?(\d)$/)?.[1] ?? [...name][0]?.toUpperCase();
}

/** Who is playing a seat's cards. @param {Occupant} occupant */
export function occupantKind({ player, bot, away }) {
  if (away === "left" || away === "removed") return "leaver";
  return !bot ? "person" : player ? "stand-in" : "bot";
}

/** @param {Occupant} occupant @param {string} name */
export function avatar(occupant, name) {
  const kind = occupantKind(occupant);
  // On one device every seat is the same player's.
  const isNamed = occupant.player && name.startsWith(shownName(occupant.player.name));
  return h(
    "span.avatar",
    { "aria-hidden": true, "data-kind": kind, vars: { hue: HUES[occupant.seat] } },
    kind === "bot" ? icon("computer") : face(isNamed ? occupant.player : null, name),
    kind !== "bot" && occupant.bot && h("span.helper", null, icon("computer")),
  );
}
