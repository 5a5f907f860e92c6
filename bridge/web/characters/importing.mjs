/** Sending GCS files one by one, and showing what became of each. */

import { onGm, request } from "../app/session.mjs";
import { button, row, warnings } from "../controls/controls.mjs";
import { openDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { t } from "./labels.mjs";
import { drawMembers } from "./party.mjs";
import { onRoster, roster } from "./roster.mjs";

/** @import { Side } from "./roster.mjs" */

/** The service's limit, checked here too so that a film picked by mistake is never read into memory. */
const MEGABYTES = 16;

/** @type {{list: HTMLElement, ids: Set<string>} | undefined} The heroes in the open dialog, to give to players. */
let heroes;
function drawHeroes() {
  if (heroes && roster) drawMembers(heroes.list, roster.party.filter(({ id }) => heroes?.ids.has(id)));
}
onRoster(drawHeroes);
onGm(drawHeroes);

/**
 * @param {Side} side
 * @param {File[]} files
 */
export async function bringIn(side, files) {
  const progress = h("p", { role: "status" }, t.progress(0, files.length));
  const troubles = h("div", { class: "cast-troubles" });
  const shown = heroes = { list: h("ul", { class: "items" }), ids: new Set() };
  const dialog = openDialog(t[side], progress, troubles, h("div", { class: "section cast" }, shown.list),
    row(button(t.done, () => dialog.close(), { look: "primary" })));
  dialog.dataset.side = side;
  let kept = 0;

  /**
   * @param {File} file
   * @param {HTMLElement} place for what goes wrong with it
   * @param {"refuse" | "replace" | "keep_both"} clash
   */
  async function send(file, place, clash) {
    try {
      const { sheet } = await request({ type: "import", side, name: file.name, data: await base64(file), keep: true, clash });
      fill(progress, t.progress(++kept, files.length));
      fill(place, side === "bestiary" && sheet?.warnings && warnings(sheet.warnings.map((each) => `${sheet.name}: ${each}`)));
      if (sheet) shown.ids.add(sheet.id);
      drawHeroes();
    } catch (error) {
      const { code, message } = /** @type {Error & {code?: string}} */ (error);
      const again = (/** @type {string} */ label, /** @type {typeof clash} */ how) => (
        button(label, () => send(file, place, how), { look: "small" }));
      const choices = code === "conflict" ? [again(t.replace, "replace"), again(t.keepBoth, "keep_both")] : [];
      if (code && !["conflict", "bad_file", "limit"].includes(code)) choices.push(again(t.tryAgain, clash));
      fill(place, h("p", { class: "problem" }, message.includes(file.name) ? message : `${file.name}: ${message}`), row(...choices));
      // The rest are still sent when the dialog is closed, so their troubles must bring it back.
      if (!dialog.isConnected) document.body.appendChild(dialog).showModal();
    }
  }
  for (const file of files) await send(file, troubles.appendChild(h("div")), "refuse");
}

/**
 * The service gets the bytes, since it works out the encoding.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MEGABYTES * 2 ** 20) throw new Error(t.tooBig(file.name, MEGABYTES));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(t.unreadable(file.name)));
    reader.readAsDataURL(file);
  });
}
