/** One file or paste in the import: its tables, each in the editor, and the button that keeps them. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { request, say, tables } from "../app/session.mjs";
import { button, checkbox, hint, problem, row } from "../controls/controls.mjs";
import { askToDiscard } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { askForDrafts, Draft, whenOnline } from "./draft.mjs";
import { t } from "./labels.mjs";
import { fold } from "./rows.mjs";

/** @import { TableDraft } from "../../../vtt_module/scripts/shared/frames.d.ts" */
/** @typedef {{name: string, text?: string, data?: string}} Source */
/** @typedef {{read: TableDraft, editor?: Draft, kept?: boolean}} Found An editor is made once it is unfolded. */

export class Preview {
  /** @type {Found[]} */
  #found = [];
  #source;
  #options;
  #verdict = h("div", { class: "verdict", role: "status" });
  #columns = h("div");
  #tables = h("div", { class: "previews" });

  /**
   * @param {Promise<Source>} source
   * @param {{title?: string, name?: HTMLInputElement, changed(): void}} options `name` is the dialog's own box, for a
   *   source that is alone in it
   */
  constructor(source, options) {
    this.#source = source;
    this.#options = options;
    this.element = h("div", { class: "preview" },
      options.title && h("h3", {}, options.title), this.#columns, this.#tables, this.#verdict);
    this.#read();
  }

  get edited() {
    return this.#found.some(({ editor, kept }) => editor?.edited && !kept);
  }

  get kept() {
    return this.#found.length > 0 && this.#found.every(({ kept }) => kept);
  }

  /** A table that was kept can be kept again, under its new name. */
  renamed() {
    for (const found of this.#found) found.kept = false;
    this.#offerKeep();
  }

  /** Keep is offered afresh, since a refusal or a Replace was about the table as it read before. */
  #offerKeep() {
    if (this.#found.length) fill(this.#verdict, row(button(t.keep, () => this.keep(), { look: "primary" })));
  }

  /** @param {string[]} [columns] to make a table of each */
  async #read(columns) {
    fill(this.#verdict, hint(t.reading));
    this.#found = [];
    try {
      const drafts = await askForDrafts({ type: "upload", ...await this.#source, edit: true, split: Boolean(columns) });
      if (this.element.isConnected) this.#show(drafts, columns);
    } catch (error) {
      const { code, message } = /** @type {Error & {code?: string}} */ (error);
      if (code === "offline") whenOnline(() => this.element.isConnected && this.#read(columns));
      fill(this.#verdict, code === "offline" ? hint(t.waitsForConnection) : h("p", { class: "problem" }, message));
    }
  }

  /**
   * @param {TableDraft[]} drafts
   * @param {string[]} [split] the columns that they were made from
   */
  #show(drafts, split) {
    const { name } = this.#options;
    const typed = name?.value.trim();
    this.#found = drafts.map((read) => ({ read }));
    if (name) {
      name.placeholder = drafts[0].grid?.name ?? "";
      name.parentElement?.toggleAttribute("hidden", drafts.length > 1);
    }
    fill(this.#tables, ...this.#found.map((found, at) => {
      const named = split?.length === drafts.length ? `${typed}: ${split[at]}` : at === 0 && typed;
      return this.#table(found, drafts.length === 1 ? name : undefined, typed && named);
    }));
    const columns = [...new Set(drafts.flatMap((draft) => draft.columns ?? []))];
    if (!split && columns.length) {
      const { box, element } = checkbox(t.splitColumns(columns.join(", ")));
      box.addEventListener("change", () => {
        const wanted = box.checked;
        const read = () => {
          box.checked = wanted;
          this.#read(wanted ? columns : undefined);
        };
        box.checked = !wanted;
        if (this.edited) askToDiscard(t.loseEdits, read);
        else read();
      });
      fill(this.#columns, element);
    }
    this.#offerKeep();
  }

  /**
   * @param {Found} found
   * @param {HTMLInputElement} [nameBox]
   * @param {string | false} [typed] a name that wins over the table's own
   */
  #table(found, nameBox, typed) {
    const { grid, dice, warnings, problem: fault } = found.read;
    const unfold = () => {
      if (found.editor) return found.editor.element;
      found.editor = new Draft(found.read, () => {
        found.kept = false;
        this.#offerKeep();
        this.#options.changed();
      }, nameBox);
      if (typed) found.editor.name.value = typed;
      return found.editor.element;
    };
    if (nameBox) return unfold();
    const marks = warnings.length + Number(Boolean(fault));
    const facts = [dice, t.rowCount(grid?.rows.length ?? 0), marks && `⚠ ${marks}`].filter(Boolean);
    const summary = h("summary", {}, h("b", {}, typed || grid?.name), ` · ${facts.join(" · ")}`);
    const open = Boolean(typed || fault || (this.#options.name && found === this.#found[0]));
    /** @type {HTMLDetailsElement} */
    const details = h("details", { open, toggle: () => details.open && !found.editor && details.append(unfold()) },
      summary, open && unfold());
    return details;
  }

  /** @param {boolean} [replace] what the last refusal named, and nothing else */
  async keep(replace = false) {
    if (this.kept || !this.#found.length) return;
    try {
      await this.#save(replace);
      fill(this.#verdict, h("p", { class: "kept" }, t.kept));
      this.#options.changed();
    } catch (error) {
      const refusal = /** @type {Error & {code?: string}} */ (error);
      const trouble = problem();
      const again = button(t.keep, () => this.keep(), { look: "primary" });
      fill(this.#verdict, trouble.element,
        row(again, refusal.code === "conflict" && button(t.replace, () => this.keep(true))));
      trouble.show(refusal);
      const { editor } = this.#found.find(({ kept }) => !kept) ?? {};
      (refusal.code === "conflict" && editor?.name.checkVisibility() ? editor.name : again).focus();
      return false;
    }
  }

  /** @param {boolean} replace */
  async #save(replace) {
    const source = await this.#source;
    const untouched = this.#found.every(({ read, editor, kept }) => (
      !kept && !read.problem && !editor?.edited && (!editor || editor.grid.name === read.grid?.name)));
    // A file that needs no change is kept as it is, so that the GM can go on editing it in its own program.
    if (source.data !== undefined && untouched && !this.#columns.querySelector(":checked")) {
      if (replace) await this.#closeOldTables();
      await request({ type: "upload", ...source, keep: true, replace });
      for (const found of this.#found) found.kept = true;
    }
    for (const [at, found] of this.#found.filter(({ kept }) => !kept).entries()) {
      const grid = found.editor?.grid ?? found.read.grid;
      const replacing = replace && at === 0;
      if (!grid) continue;
      const [saved] = await askForDrafts({
        type: "savedraft", grid: replacing ? { ...grid, open: Boolean(grid.open) } : grid, replace: replacing,
      });
      found.editor?.savedAs(saved);
      found.kept = true;
    }
  }

  /** The preview shows the new ones as closed, but a file that replaces an open table would be open too. */
  async #closeOldTables() {
    const closed = this.#found.flatMap(({ read: { grid } }) => grid && !grid.open ? [fold(grid.name)] : []);
    for (const { name } of tables.filter((table) => table.open && closed.includes(fold(table.name)))) {
      await say("close", quote(name));
    }
  }
}
