// /verify: drop in a record, read the verdict.

import { client } from "../api/client.js";
import { h } from "../lib/dom.js";
import { addTexts, named, t } from "../lib/i18n.js";
import { icon, showingProblems } from "../ui/controls.js";
import { showPage } from "../ui/page.js";

/** @typedef {import("../durak-client/schema.js").Verdict} Verdict */

const MOST_BYTES = 16 * 1024 * 1024;
const HEADINGS = /** @type {const} */ (["verify.holds", "verify.false", "verify.unreadable"]);

/** @type {File | undefined} */
let latest;

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  showingProblems(() => check(event.dataTransfer?.files[0]));
});
await addTexts("verify");
draw();

/** @param {File} [file] */
async function check(file) {
  if (!file) return;
  latest = file;
  if (file.size > MOST_BYTES) return draw(file, h("p", null, t("verify.too_large")));
  draw(file, h("p", null, t("verify.working")));
  let verdict;
  try {
    // Read first: a file that cannot be opened would otherwise look like a lost connection.
    verdict = await client.verifyRecord(await file.arrayBuffer());
  } finally {
    if (file === latest) draw(verdict && file, verdict && report(verdict));
  }
}

/** @param {Verdict} verdict */
function report(verdict) {
  const { status, signed_here, established } = verdict;
  const tone = status ? "bad" : signed_here ? "good" : null;
  const heading = h("h2", { "data-tone": tone }, t(HEADINGS[status]));
  if (status || !established) return [heading, fault(verdict)];
  const facts = [
    [t("verify.match"), established.match],
    [t("verify.entries"), established.entries],
    [t("fair.commitment"), established.commitment],
    [t("verify.signer"), established.signer],
  ];
  return [
    heading,
    h("p", null, t(signed_here ? "verify.signed_here" : "verify.signed_elsewhere")),
    h("p", null, t("verify.names")),
    h(
      "dl",
      null,
      facts.map(([term, value]) => [h("dt", null, term), h("dd", null, h("code", null, value))]),
    ),
  ];
}

/** @param {Verdict} verdict */
function fault({ code, seq, message }) {
  const summary = h("summary", null, t("verify.details"));
  return [
    h("p", null, named("fault", code ?? ""), seq !== null && ` ${t("verify.entry", { n: seq })}`),
    h("details", null, summary, h("code", { lang: "en" }, message)),
  ];
}

/** @param {File} [file] @param {import("../lib/dom.js").Child} [answer] */
function draw(file, answer) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    await showingProblems(() => check(target.files?.[0]));
    target.value = ""; // so that the same file can be chosen again
  };
  showPage(
    t("verify.title"),
    h(
      "section.panel.stack",
      null,
      h("p", null, t("verify.intro")),
      h(
        "label.dropzone",
        null,
        icon("shield"),
        t("verify.drop"),
        h("input", { type: "file", onchange }),
      ),
    ),
    h(
      "div",
      { role: "status" },
      file && h("section.panel.stack", null, h("p.note.name", null, file.name), answer),
    ),
    h("p.note", null, t("verify.offline")),
  );
}
