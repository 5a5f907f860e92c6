/** The editor's grid. It draws one page of rows at a time, so a table of any length is as quick as a short one. */

import { shieldLastTap } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { t as common } from "../app/language.mjs";
import { percent } from "../controls/chart.mjs";
import { button, input } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { t } from "./labels.mjs";
import { COLUMNS, fold, isBlank, joinedAbove, pastedCells, reachNotes, swapped, withCells } from "./rows.mjs";

/** @import { RowFlag, TableDraft, TableRow } from "../../../vtt_module/scripts/shared/frames.d.ts" */
/** @import { Column } from "./rows.mjs" */

const PAGE = 50;
const UNDO_STEPS = 100;
/** These come with a draft as it was read, and stay with a row while others move. */
const LASTING = ["doubt", "drawn"];

export class Grid {
  /** @type {TableRow[]} */
  rows = [{}];
  /** @type {TableRow[][]} */
  #before = [];
  /** @type {number[]} */
  #chances = [];
  /** @type {Map<number, RowFlag[]>} */
  #flags = new Map();
  /** @type {WeakMap<TableRow, RowFlag[]>} */
  #lasting = new WeakMap();
  #at = 0;
  /** @type {Column} */
  #column = "text";
  #first = 0;
  /** Whether the last step of Undo is the typing in the current cell. */
  #typing = false;
  #owner;

  #body = h("div", { class: "grid-rows", role: "rowgroup" });
  #range = h("small");
  #unfound = h("small", { role: "status" });
  #find = input({ "type": "search", "placeholder": t.findRow, "aria-label": t.findRow });
  #toCheck = button("", () => this.#seek((at) => this.#needsChecking(at)), { look: "small" });
  #undo = button(t.undo, () => this.#stepBack(), { icon: "undo", look: "bare" });
  #pages = h("div", { class: "grid-pages" }, this.#find, this.#unfound,
    button(t.earlierRows, () => this.#goTo(this.#first - PAGE), { icon: "M15 6l-6 6 6 6", look: "bare" }), this.#range,
    button(t.laterRows, () => this.#goTo(this.#first + PAGE), { icon: "M9 6l6 6-6 6", look: "bare" }));

  /**
   * @param {{changed(): void, rename(name: string): void, read(text: string): Promise<boolean>}} owner
   *   `read` takes a whole table that is pasted into an empty grid, if it can
   */
  constructor(owner) {
    this.#owner = owner;
    const tools = h("div", { "class": "grid-tools", "role": "toolbar", "aria-label": t.rowTools },
      button(t.addRow, () => this.#add(), { icon: "plus", look: "small" }),
      button(t.moveUp, () => this.#move(-1), { icon: "M12 19V5M6 11l6-6 6 6", look: "bare" }),
      button(t.moveDown, () => this.#move(1), { icon: "M12 5v14M6 13l6 6 6-6", look: "bare" }),
      button(t.removeRow, () => this.#remove(), { icon: "M5 7h14M10 4h4M7 7l1 13h8l1-13", look: "bare" }),
      this.#undo,
      button(t.joinAbove, () => this.#join(), { look: "small" }),
      button(t.useAsName, () => this.#useAsName(), { look: "small" }), this.#toCheck);
    const head = h("div", { class: "grid-row grid-head", role: "row" },
      ...[t.key, t.text, t.notes, t.chance].map((label) => h("span", { role: "columnheader" }, label)));
    this.element = h("div", { class: "grid" }, tools, this.#pages,
      h("div", { class: "grid-table", role: "table" }, head, this.#body));
    this.#find.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const wanted = fold(this.#find.value.trim());
      const found = this.#seek((at) => (
        this.rows[at].key === wanted || fold(`${this.rows[at].text} ${this.rows[at].notes ?? ""}`).includes(wanted)));
      fill(this.#unfound, !found && common.nothingFound);
    });
  }

  /**
   * @param {TableDraft} draft with its grid
   * @param {boolean} [undoable]
   */
  load(draft, undoable = false) {
    const rows = draft.grid?.rows.length ? draft.grid.rows : [{}];
    for (const flag of draft.flags.filter(({ kind }) => LASTING.includes(kind))) {
      this.#lasting.set(rows[flag.row], [...this.#lasting.get(rows[flag.row]) ?? [], flag]);
    }
    if (undoable) this.#remember();
    this.rows = rows;
    this.#at = Math.min(this.#at, rows.length - 1);
    this.#draw();
    this.review(draft);
  }

  /** @param {TableDraft} draft the service's review of the rows as they are now */
  review({ chances, flags }) {
    this.#chances = chances;
    this.#flags = new Map();
    for (const flag of flags.filter(({ kind }) => !LASTING.includes(kind))) {
      this.#flags.set(flag.row, [...this.#flags.get(flag.row) ?? [], flag]);
    }
    this.#drawReview();
    const count = this.rows.filter((_, at) => this.#needsChecking(at)).length;
    this.#toCheck.hidden = !count;
    this.#toCheck.textContent = t.nextFlag(count);
  }

  showFirstError() {
    this.#at = this.rows.length - 1;
    this.#column = "key";
    if (!this.#seek((at) => Boolean(this.#flags.get(at)?.some(({ kind }) => kind === "error")))) this.#at = this.#first;
  }

  #draw() {
    this.#first = this.#at - this.#at % PAGE;
    const rows = this.rows.slice(this.#first, this.#first + PAGE);
    fill(this.#body, ...rows.map((row, place) => h("div", { class: "grid-row", role: "row" },
      ...COLUMNS.map((column) => h("span", { role: "cell" }, this.#cell(row, this.#first + place, column))),
      h("span", { class: "chance", role: "cell" }), h("span", { class: "flags", role: "cell" }))));
    this.#pages.hidden = this.rows.length <= PAGE;
    this.#range.textContent = t.shownRows(this.#first + 1, this.#first + rows.length, this.rows.length);
    this.#undo.disabled = !this.#before.length;
    this.#body.children[this.#at - this.#first]?.classList.add("current");
  }

  #drawReview() {
    [...this.#body.children].forEach((element, place) => {
      const at = this.#first + place;
      const [chance, notes] = [...element.children].slice(-2);
      const flags = this.#flagsOf(at);
      const odds = isBlank(this.rows[at]) || at >= this.#chances.length ? "" : percent(this.#chances[at]);
      // Drawn anew under the pointer, a button would lose its click.
      const print = JSON.stringify([odds, flags]);
      if (notes.getAttribute("data-drawn") === print) return;
      notes.setAttribute("data-drawn", print);
      chance.textContent = odds;
      element.querySelector("textarea")?.setAttribute("aria-invalid", String(flags.some(({ kind }) => kind === "error")));
      fill(notes, ...flags.map(({ kind, text, fix }) => h("span", { class: `flag ${kind}` }, text,
        fix && button(t.bracket, () => this.#set(this.rows.with(at, this.#edited(at, "text", fix)), at), { look: "small" }))));
    });
  }

  /** @param {number} at */
  #flagsOf(at) {
    return [...this.#flags.get(at) ?? [], ...this.#lasting.get(this.rows[at]) ?? []];
  }

  /** @param {number} at */
  #needsChecking(at) {
    return this.#flagsOf(at).some(({ kind }) => kind !== "drawn" && kind !== "dice");
  }

  /**
   * @param {TableRow} row
   * @param {number} at
   * @param {Column} column
   */
  #cell(row, at, column) {
    /** @type {HTMLTextAreaElement} */
    const box = h("textarea", {
      "rows": 1,
      "class": column,
      "aria-label": t.cell(t[column], at + 1),
      "placeholder": column === "notes" && t.notes,
      "spellcheck": column === "key" && "false",
      "enterkeyhint": "next",
      "focus": () => {
        this.#body.querySelector(".current")?.classList.remove("current");
        box.closest(".grid-row")?.classList.add("current");
        [this.#at, this.#column, this.#typing] = [at, column, false];
      },
      "input": () => {
        if (!this.#typing) this.#remember();
        this.#typing = true;
        this.rows = this.rows.with(at, this.#edited(at, column, box.value));
        this.#flags.set(at, this.#flags.get(at)?.filter(({ fix }) => !fix) ?? []);
        this.#drawReview();
        this.#owner.changed();
      },
      "keydown": (event) => this.#obey(event, box) && event.preventDefault(),
      "paste": (event) => this.#paste(event, box),
    });
    box.value = row[column] ?? "";
    return box;
  }

  /**
   * The row with one cell changed. The GM has now looked at it, so it is in doubt no longer.
   * @param {number} at
   * @param {Column} column
   * @param {string} value
   */
  #edited(at, column, value) {
    const row = { ...this.rows[at], [column]: value };
    this.#lasting.set(row, this.#lasting.get(this.rows[at])?.filter(({ kind }) => kind !== "doubt") ?? []);
    return row;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLTextAreaElement} box
   * @returns {boolean} whether the key was ours
   */
  #obey({ key, altKey, ctrlKey, metaKey, shiftKey, isComposing }, box) {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE }[key] ?? 0;
    const oneLine = box.scrollHeight < 2 * parseFloat(getComputedStyle(box).lineHeight) + 8;
    const atEdge = oneLine || Math.abs(step) > 1 || box.selectionEnd === (step < 0 ? 0 : box.value.length);
    if (isComposing) return false;
    if (key === "Enter" && (ctrlKey || metaKey)) this.#add();
    else if (key === "Enter" && !shiftKey && this.#at === this.rows.length - 1) {
      if (!isBlank(this.rows[this.#at])) this.#add();
    } else if (key === "Enter") this.#goTo(this.#at + (shiftKey ? -1 : 1));
    else if (altKey && Math.abs(step) === 1) this.#move(step);
    else if (altKey && key === "Delete") this.#remove();
    else if (step && atEdge && !shiftKey) this.#goTo(this.#at + step);
    else if ((ctrlKey || metaKey) && !shiftKey && /^[zя]$/.test(key) && !this.#typing) this.#stepBack();
    else return false;
    return true;
  }

  /**
   * @param {ClipboardEvent} event
   * @param {HTMLTextAreaElement} box
   */
  async #paste(event, box) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // Several lines of a PDF, pasted among a cell's text, are one wrapped result.
    const replacesCell = box.selectionEnd - box.selectionStart === box.value.length;
    const isCells = text.includes("\t") || (text.trim().includes("\n") && (replacesCell || text.endsWith("\n")));
    if (!isCells) return;
    event.preventDefault();
    const lines = pastedCells(text);
    if (this.rows.every(isBlank) && !reachNotes(lines, this.#column) && await this.#owner.read(text)) return;
    this.#set(withCells(this.rows, this.#at, this.#column, lines), this.#at);
  }

  #add() {
    if (this.rows[this.#at].key) this.#column = "key";
    this.#set(this.rows.toSpliced(this.#at + 1, 0, {}), this.#at + 1);
  }

  #remove() {
    shieldLastTap();
    this.#set(this.rows.length > 1 ? this.rows.toSpliced(this.#at, 1) : [{}], this.#at);
  }

  /** @param {number} step */
  #move(step) {
    const [from, to] = [this.#at, this.#at + step];
    if (!this.rows[to]) return;
    const rows = swapped(this.rows, from, to);
    this.#lasting.set(rows[to], this.#lasting.get(this.rows[from]) ?? []);
    this.#lasting.set(rows[from], this.#lasting.get(this.rows[to]) ?? []);
    this.#set(rows, to);
  }

  #join() {
    shieldLastTap();
    if (this.#at) this.#set(joinedAbove(this.rows, this.#at), this.#at - 1);
  }

  #useAsName() {
    const { text } = this.rows[this.#at];
    if (!text?.trim()) return;
    this.#owner.rename(text.trim());
    this.#remove();
  }

  #stepBack() {
    const rows = this.#before.pop();
    if (!rows) return;
    const differs = rows.findIndex((row, at) => row !== this.rows[at]);
    this.#show(rows, differs < 0 ? rows.length : differs);
  }

  #remember() {
    this.#before = [...this.#before.slice(1 - UNDO_STEPS), this.rows];
    this.#undo.disabled = false;
  }

  /**
   * @param {TableRow[]} rows
   * @param {number} at
   */
  #set(rows, at) {
    this.#remember();
    this.#show(rows, at);
  }

  /**
   * @param {TableRow[]} rows
   * @param {number} at
   */
  #show(rows, at) {
    [this.rows, this.#chances, this.#flags] = [rows, [], new Map()];
    this.#goTo(at, true);
    this.#owner.changed();
  }

  /**
   * Go to the next row that passes, starting over at the top.
   * @param {(at: number) => boolean} test
   */
  #seek(test) {
    const places = this.rows.map((_, step) => (this.#at + 1 + step) % this.rows.length);
    const found = places.find(test);
    if (found !== undefined) this.#goTo(found);
    return found !== undefined;
  }

  /**
   * @param {number} at
   * @param {boolean} [redraw]
   */
  #goTo(at, redraw = false) {
    this.#at = Math.max(0, Math.min(at, this.rows.length - 1));
    if (redraw || this.#at - this.#at % PAGE !== this.#first) {
      this.#draw();
      this.#drawReview();
    }
    this.#body.children[this.#at - this.#first].querySelectorAll("textarea")[COLUMNS.indexOf(this.#column)].focus();
  }
}
