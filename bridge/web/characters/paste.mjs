/** Pasting a stat block. It shows how the block was read before anything is saved. */

import { request } from "../app/session.mjs";
import { input, labelled, row, submitButton, warnings } from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { fill, h, whenPaused } from "../controls/dom.mjs";
import { t } from "./labels.mjs";

/** @import { SheetItem } from "../../../vtt_module/scripts/shared/frames.d.ts" */

/** @param {import("./roster.mjs").Side} side */
export function openPaste(side) {
  const text = h("textarea", { rows: 7, required: true, placeholder: t.statBlockExample, spellcheck: "false" });
  const name = input({ maxlength: 100 });
  const preview = h("div", { class: "cast-preview", role: "status" });
  const replace = h("button", { hidden: true }, t.replace);
  const block = () => /** @type {const} */ ({ type: "import", side, name: name.value.trim(), text: text.value });

  const show = whenPaused(async (isLatest) => {
    if (!text.value.trim()) return fill(preview);
    try {
      const { sheet } = await request(block());
      if (!isLatest() || !sheet) return;
      name.placeholder = sheet.name;
      fill(preview, ...summary(sheet));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (isLatest()) fill(preview, warnings([message]));
    }
  });
  /** @param {HTMLButtonElement} submitter */
  function keep(submitter) {
    return request({ ...block(), keep: true, clash: submitter === replace ? "replace" : "refuse" }).catch((error) => {
      replace.hidden = error.code !== "conflict";
      throw error;
    });
  }

  const dialog = formDialog(t.pasteTitle, keep,
    labelled(t.statBlock, text), labelled(t.name, name), preview, row(submitButton(t.add), replace));
  dialog.addEventListener("input", () => replace.hidden = true);
  text.addEventListener("input", show);
}

/** @param {SheetItem} sheet */
function summary({ sections, notes, warnings: doubts }) {
  return [
    ...sections.map(({ title, rows }) => h("p", {}, h("b", {}, `${title}: `),
      rows.map(({ name, level, detail }) => [name, level, detail].filter((each) => each !== undefined).join(" ")).join("; "))),
    ...notes.map((note) => h("p", {}, note)),
    warnings(doubts),
  ];
}
