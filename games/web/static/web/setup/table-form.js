// The settings of an online table in a dialog: for a new listed one, and for a host's changes.

import { t } from "../lib/i18n.js";
import { checkbox, form, submit } from "../ui/controls.js";
import { openDialog, refreshDialog } from "../ui/dialog.js";
import { clockFields } from "./clock-fields.js";
import { gameFields, moreRules } from "./rule-fields.js";
import { wishedRules, wishes } from "./wishes.js";

/** @typedef {Pick<Room, "rules" | "turn_seconds" | "pass_seconds" | "listed">} Settings */

const USUAL_LISTED_CLOCK = 30;

/** @param {number} seconds */
const suitsListing = (seconds) => seconds >= 10 && seconds <= 120;

/**
 * @param {object} purpose
 * @param {string} purpose.title
 * @param {string} purpose.action
 * @param {(settings: Settings) => unknown} purpose.save
 * @param {Settings} [purpose.room] the one to change; without it, the table is new and listed
 * @param {() => import("../lib/dom.js").Child} [purpose.preface]
 * @param {() => boolean} [purpose.applies]
 */
export function openTableForm({ title, action, save, room, preface, applies }) {
  const draft = { ...wishes, mode: "online", listed: true };
  if (room) {
    const { rules, turn_seconds, pass_seconds, listed } = room;
    const throw_orders = { online: rules.throw_order };
    Object.assign(draft, rules, { turn_seconds, pass_seconds, listed, throw_orders });
  }

  /** @param {Partial<typeof draft>} picked */
  function change(picked) {
    Object.assign(draft, picked);
    refreshDialog();
  }

  /** @returns {Settings} */
  function settings() {
    const { listed, turn_seconds, pass_seconds } = draft;
    const rules = wishedRules(draft);
    // It has no field here, so it follows the game only when that changes.
    if (room?.rules.seats === rules.seats && room.rules.teams === rules.teams)
      rules.refill = room.rules.refill;
    const turn = listed && !suitsListing(turn_seconds) ? USUAL_LISTED_CLOCK : turn_seconds;
    return { rules, listed, turn_seconds: turn, pass_seconds };
  }

  function fields() {
    const now = settings();
    return form(
      () => save(settings()),
      preface?.(),
      gameFields(now.rules, change),
      clockFields(now, change),
      moreRules(now.rules, change, draft),
      room && checkbox(t("settings.listed"), now.listed, (listed) => change({ listed })),
      submit(action),
    );
  }
  openDialog(title, fields, applies);
}
