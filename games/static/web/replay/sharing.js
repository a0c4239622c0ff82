// Taking a match elsewhere: its record as a file, or a link to its replay.

import { call, get, unless } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, choices, primary } from "../ui/controls.js";
import { openDialog, refreshDialog } from "../ui/dialog.js";
import { shareBox } from "../ui/share.js";

/** @typedef {import("./source.js").Source} Source */

/** @param {Source} source */
export async function download({ path, match }) {
  const record = JSON.stringify(await get(`${path}/record`), null, 1);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
  link.download = `durak-${match.id}.json`;
  link.click();
}

/** @param {Source} source */
export async function openSharing({ path }) {
  /** @type {{url: string, show_name: boolean} | null} */
  let share = await get(`${path}/share`).catch(unless("not_found"));
  let showName = share?.show_name ?? true;

  /** @param {"PUT" | "DELETE"} method */
  async function send(method) {
    share = await call(
      method,
      `${path}/share`,
      method === "PUT" ? { show_name: showName } : undefined,
    );
    refreshDialog();
  }

  /** @param {boolean} show */
  function chooseName(show) {
    showName = show;
    return share ? send("PUT") : refreshDialog();
  }

  openDialog(t("share.title"), () => [
    h("p", null, t("share.warning")),
    choices(
      t("share.name"),
      [
        [true, t("share.show")],
        [false, t("share.hide")],
      ],
      showName,
      chooseName,
    ),
    share && shareBox(t("share.link"), share.url),
    share
      ? button(t("share.revoke"), () => send("DELETE"))
      : primary(t("share.create"), () => send("PUT")),
  ]);
}
