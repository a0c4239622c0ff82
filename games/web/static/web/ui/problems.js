// The one way to show what went wrong: in the player's words, with what they can do next.

import { Problem } from "../api/client.js";
import { explain } from "../api/explain.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { backToMatch, button, link } from "./controls.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";

/** @param {unknown} error */
const inWords = (error) => (error instanceof Problem ? explain(error) : t("unexpected"));

/** @param {unknown} error */
const mayPass = (error) => !(error instanceof Problem) || error.status === 429 || error.status >= 500;

/** @param {unknown} error */
function wayOn(error) {
  if (!(error instanceof Problem)) return null;
  const { code, body } = error;
  if (body.room_id) return backToMatch(body.room_id);
  if (code === "too_many_rooms") return link(t("home.games"), "/#games");
  if (code !== "banned") return null;
  return [h("p.note", null, t("ban.account")), link(t("account.title"), "/account")];
}

/** In the place of whatever could not be had. @param {unknown} error @param {() => unknown} [retry] */
export const problemNote = (error, retry) =>
  Boolean(error) &&
  h(
    "div.problem.stack",
    { key: "problem" },
    h("p", null, inWords(error)),
    wayOn(error) ?? (retry && mayPass(error) && button(t("retry"), retry)),
  );

/** Over the page, which stays as it is. @param {unknown} error */
export function tellProblem(error) {
  if (wayOn(error)) openDialog(t("sorry"), () => problemNote(error));
  else toast(inWords(error));
}
