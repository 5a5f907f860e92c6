/** The GM's tables: search, roll, odds and settings. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform, run } from "../app/actions.mjs";
import { barList } from "../controls/chart.mjs";
import {
  button, checkbox, choicesOf, hint, input, labelled, row, select, submitButton, warnings,
} from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { fill, h, syncList } from "../controls/dom.mjs";
import { openImport } from "./import.mjs";
import { lang, t } from "../app/language.mjs";
import { on, say, tables } from "../app/session.mjs";

/** @import { Table } from "../app/session.mjs" */

const ALPHABET = new Intl.Collator(lang, { numeric: true });

/** @param {string} text */
function fold(text) {
  return text.toLowerCase().replaceAll("ё", "е");
}

export function tablesPane() {
  const search = input({ "type": "search", "placeholder": t.searchTables, "aria-label": t.searchTables, "input": show });
  const list = h("ul", { class: "items" });
  const problems = h("div", { role: "status" });
  function show() {
    const words = fold(search.value).split(/\s+/);
    const found = tables.filter(({ name }) => words.every((word) => fold(name).includes(word)));
    // The page's own alphabet comes first.
    found.sort((one, other) => ALPHABET.compare(one.name, other.name));
    syncList(list, found, (table) => table.name, tableRow);
  }
  on("tables", (frame) => {
    show();
    fill(problems, warnings(frame.problems));
  });
  return [
    h("div", { class: "pair" }, search, button(t.import, openImport, { icon: "plus" })),
    h("div", { class: "section" }, problems, list, hint(t.nothingFound)),
  ];
}

/** @param {Table} table */
function summary({ dice, rows = 0, open, drawn, warnings: doubts }) {
  return [dice, t.rowCount(rows), open && t.isOpen, drawn && t.drawnCount(drawn), doubts?.length && `⚠ ${doubts.length}`]
    .filter(Boolean).join(" · ");
}

/** @param {Table} table */
function tableRow(table) {
  return h("li", { class: "table" },
    h("button", { type: "button", name: "details", class: "name", click: () => showTable(table) },
      h("b", {}, table.name), " ", h("small", {}, summary(table))),
    button(t.roll, () => run("table", quote(table.name)), { look: "small" }));
}

/** @param {Table} table */
function showTable(table) {
  const name = quote(table.name);
  const about = hint("");
  const chart = h("div");
  const problem = h("p", { class: "problem", role: "alert" });
  const better = select(choicesOf(t.orders));
  const open = checkbox(t.playersMayRoll);

  function show() {
    const current = tables.find((each) => each.name === table.name) ?? table;
    fill(about, `${summary(current)} · ${current.file}`);
    better.value = current.better ?? "none";
    open.box.checked = current.open ?? false;
    say("odds table", name)
      .then((done) => barList(done.bars, true), (error) => hint(error.message))
      .then((view) => fill(chart, view));
  }
  /** @param {...string} words */
  async function change(...words) {
    fill(problem);
    await say(...words).catch((error) => fill(problem, error.message));
    show();
  }
  better.addEventListener("change", () => change("better", name, better.value));
  open.box.addEventListener("change", () => change(open.box.checked ? "open" : "close", name));
  show();
  formDialog(table.name, () => perform("table", name),
    about,
    row(submitButton(t.roll), table.replacement === false && button(t.resetTable, () => change("reset", name))),
    row(labelled(t.better, better), open.element), problem, warnings(table.warnings), chart);
}
