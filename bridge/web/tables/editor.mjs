/** The dialog that makes a new table or changes one. */

import { lang, t as common } from "../app/language.mjs";
import { toast } from "../app/notices.mjs";
import { button, hint, labelled, problem, row, select, whenChosen } from "../controls/controls.mjs";
import { markChanged, markSaved, openDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { askForDrafts, Draft, guardReload } from "./draft.mjs";
import { t } from "./labels.mjs";

/** @import { TableDraft, TableGrid } from "../../../vtt_module/scripts/shared/frames.d.ts" */

const MOMENT = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

export function newTable() {
  showEditor({ chances: [], flags: [], warnings: [], grid: { name: "", dice: "", rows: [] } });
}

/** @param {string} name */
export async function editTable(name) {
  showEditor(await readDraft(name));
}

/**
 * @param {string} table its name or its id
 * @param {string} [earlier] the id of an earlier version
 */
export async function readDraft(table, earlier) {
  return (await askForDrafts({ type: "readdraft", table, earlier }))[0];
}

/** @param {TableDraft} opened */
function showEditor(opened) {
  const id = opened.grid?.table ?? "";
  const trouble = problem();
  const choices = h("div");
  const draft = new Draft(opened, () => {
    markChanged(dialog);
    trouble.show();
    fill(choices);
  });
  const saveButton = button(common.save, () => save(), { look: "primary" });

  /**
   * @param {Partial<TableGrid>} [instead]
   * @param {boolean} [replace] a table of this name, or this table's broken file
   */
  async function save(instead, replace) {
    fill(choices);
    // What was typed during a slow save would be lost.
    draft.element.inert = true;
    try {
      const [saved] = await askForDrafts({ type: "savedraft", grid: { ...draft.grid, ...instead }, replace })
        .finally(() => draft.element.inert = false);
      dialog.close();
      toast([t.saved(saved.grid?.name ?? ""), ...saved.warnings].join("\n"));
    } catch (error) {
      const refusal = /** @type {Error & {code?: string}} */ (error);
      trouble.show(refusal);
      if (refusal.code === "conflict" && id) await offerWaysOut();
      else if (refusal.code === "conflict" || !draft.grid.name) draft.name.focus();
      else draft.showFirstError();
      if (refusal.code === "conflict" && !id) {
        fill(choices, row(button(t.replace, () => save({ open: Boolean(draft.grid.open) }, true))));
      }
      return false;
    }
  }

  /** The table was changed or removed meanwhile. Neither side's work is dropped without the GM's word. */
  async function offerWaysOut() {
    const theirs = await readDraft(id).catch(() => undefined);
    const version = theirs?.grid?.version;
    if (!theirs) {
      fill(choices, row(button(t.saveAsNew, () => save({ table: "", version: "" }))));
    } else if (theirs.broken) {
      fill(choices, hint(t.brokenKept), row(button(t.saveMine, () => save({ version }, true))));
    } else if (version !== draft.grid.version) {
      fill(choices, hint(t.bothKept),
        row(button(t.saveMine, () => save({ version })), button(t.loadTheirs, () => show(theirs, false))));
    }
  }

  /**
   * Undo brings back the rows that this replaces.
   * @param {TableDraft} other
   * @param {boolean} isEarlier
   */
  function show(other, isEarlier) {
    draft.load(other, { undoable: true });
    trouble.show();
    fill(choices, isEarlier && hint(t.versionShown));
    (isEarlier ? markChanged : markSaved)(dialog);
  }

  const versions = select([{ value: "", label: t.currentVersion },
    ...(opened.versions ?? []).map(({ id: value, time }) => ({ value, label: t.versionUntil(MOMENT.format(time)) }))]);
  whenChosen(versions, (earlier) => (
    readDraft(id, earlier).then((other) => show(other, Boolean(earlier)), trouble.show)));

  const dialog = openDialog(id ? t.editTable : t.newTable, draft.element,
    h("div", { class: "verdict" }, trouble.element, choices,
      row(saveButton, versions.length > 1 && labelled(t.versions, versions, "aside"))),
    opened.source && !opened.in_place && hint(t.savesCopy(opened.source)));
  dialog.classList.add("wide", "table-editor");
  dialog.addEventListener("keydown", (event) => {
    if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    saveButton.click();
  });
  guardReload(dialog, () => draft.edited);
}
