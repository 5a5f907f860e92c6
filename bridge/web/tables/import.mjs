/** Bringing tables in from files or pasted text. Each shows how it was read before anything is saved. */

import { barList } from "../controls/chart.mjs";
import { button, hint, input, labelled, row, warnings } from "../controls/controls.mjs";
import { openDialog } from "../controls/dialog.mjs";
import { fill, h, whenPaused } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { request } from "../app/session.mjs";

/**
 * @typedef {{name: string, text?: string, data?: string}} Source
 * @typedef {{name: string, dice: string, rows: {key: string, text: string, chance: number}[],
 *   warnings?: string[]}} Read
 */

/** The service's limit, checked here too so that a film picked by mistake is never read into memory. */
const FILE_MEGABYTES = 10;

export function openImport() {
  const files = input({ type: "file", multiple: true, accept: ".csv,.tsv,.txt,.md,.json,.toml" });
  const name = input({ placeholder: t.pastedName });
  const text = h("textarea", { rows: 4, placeholder: t.pasteExample, spellcheck: "false" });
  const previews = h("div", { class: "previews" });
  const keepAll = button(t.keepAll, () => {
    for (const keep of previews.querySelectorAll("button")) if (keep.name === "keep") keep.click();
  }, { look: "primary" });
  keepAll.hidden = true;

  /** @param {File[]} chosen */
  function showFiles(chosen) {
    keepAll.hidden = chosen.length < 2;
    fill(previews, ...chosen.map((file) => preview(file.name, readFile(file), chosen.length === 1)));
  }
  const showPasted = whenPaused(() => {
    const source = { name: `${name.value.trim() || t.pastedName}.txt`, text: text.value };
    keepAll.hidden = true;
    fill(previews, text.value.trim() && preview("", Promise.resolve(source), true));
  });
  files.addEventListener("change", () => {
    showFiles([...files.files ?? []]);
    // Otherwise the browser would ignore the same file, picked again once it has been mended.
    files.value = "";
  });
  text.addEventListener("input", showPasted);
  name.addEventListener("input", () => text.value && showPasted());

  const dialog = openDialog(t.importTables, hint(t.importHint), labelled(t.files, files),
    labelled(t.orPaste, text), labelled(t.name, name), keepAll, previews);
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    showFiles([...event.dataTransfer.files]);
  });
}

/**
 * The service gets the bytes, since it works out the encoding.
 * @param {File} file
 * @returns {Promise<Source>}
 */
function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > FILE_MEGABYTES * 2 ** 20) throw new Error(t.fileTooBig(FILE_MEGABYTES));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(t.fileUnreadable));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} title
 * @param {Promise<Source>} source
 * @param {boolean} unfolded
 */
function preview(title, source, unfolded) {
  const verdict = h("div", { class: "verdict", role: "status" }, hint(t.reading));
  const element = h("div", { class: "preview" }, title && h("h3", {}, title), verdict);
  /** @param {object} [choices] */
  const upload = async (choices) => request({ type: "upload", ...await source, ...choices });
  /** @param {Error} error */
  const problem = (error) => h("p", { class: "problem" }, error.message);

  /** @param {boolean} replace */
  function keepButton(replace) {
    const keep = button(replace ? t.replace : t.keep, () => {
      keep.disabled = true;
      upload({ keep: true, replace }).then(
        () => fill(verdict, h("p", { class: "kept" }, t.kept)),
        (error) => {
          const again = keepButton(error.code === "conflict");
          fill(verdict, problem(error), row(again));
          again.focus();
        });
    }, { look: replace ? "" : "primary" });
    keep.name = replace ? "replace" : "keep";
    return keep;
  }

  upload().then((done) => {
    fill(verdict, row(keepButton(false)));
    element.append(...done.tables.map((/** @type {Read} */ table) => tableAsRead(table, unfolded)));
  }, (error) => fill(verdict, problem(error)));
  return element;
}

/**
 * @param {Read} table
 * @param {boolean} open
 */
function tableAsRead({ name, dice, rows, warnings: doubts }, open) {
  return h("div", {}, warnings(doubts), h("details", { open },
    h("summary", {}, h("b", {}, name), ` · ${dice} · ${t.rowCount(rows.length)}`),
    barList(rows.map(({ key, text, chance }) => ({ key, label: text, chance })), true)));
}
