/** The list of lines that continue what has been typed. */

import { fill, h, whenPaused } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { request } from "../app/session.mjs";

/** @typedef {{line: string, hint?: string}} Option */

export class Completions {
  list = h("ul", { "id": "completions", "role": "listbox", "aria-label": t.completions });
  #box;
  /** @type {Option[]} */
  #options = [];
  #active = -1;
  #wanted = false;
  #listedFor = "";

  /** @param {HTMLInputElement} box */
  constructor(box) {
    this.#box = box;
    box.role = "combobox";
    box.setAttribute("aria-controls", this.list.id);
    box.setAttribute("aria-autocomplete", "list");
    const refresh = whenPaused(() => this.#fetch());
    box.addEventListener("input", () => {
      this.#wanted = true;
      this.#activate(-1);
      refresh();
    });
    box.addEventListener("blur", () => this.close());
    // A click on the list must not take the focus from the box.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.close();
  }

  close() {
    this.#wanted = false;
    this.#show([]);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was meant for the list
   */
  handle({ key, shiftKey }) {
    if (!this.#options.length) return false;
    if (key === "ArrowDown") this.#activate((this.#active + 1) % this.#options.length);
    else if (key === "ArrowUp" && this.#active >= 0) this.#activate(this.#active - 1);
    else if (key === "Tab" && !shiftKey) this.#complete();
    else if (key === "Enter" && this.#active >= 0) this.#accept(this.#options[this.#active]);
    else if (key === "Escape") this.close();
    else return false;
    return true;
  }

  /** A quick typist is ahead of the list, whose first line may no longer fit. */
  async #complete() {
    const typed = this.#box.value;
    if (this.#active < 0 && this.#listedFor !== typed) await this.#fetch();
    const option = this.#options[Math.max(0, this.#active)];
    if (option && this.#box.value === typed) this.#accept(option);
  }

  async #fetch() {
    const text = this.#box.value;
    const done = text.trim() ? await request({ type: "complete", text }).catch(() => undefined) : undefined;
    if (!this.#wanted || text !== this.#box.value) return;
    this.#listedFor = text;
    this.#show((done?.options ?? []).filter((/** @type {Option} */ { line }) => line.trim() !== text.trim()));
  }

  /** @param {Option[]} options */
  #show(options) {
    const chosen = this.#options[this.#active]?.line;
    this.#options = options;
    fill(this.list, ...options.map((option, index) => (
      h("li", { id: `completion-${index}`, role: "option", click: () => this.#accept(option) },
        h("span", {}, option.line), h("small", {}, option.hint)))));
    this.list.hidden = !options.length;
    this.#box.setAttribute("aria-expanded", String(options.length > 0));
    this.#activate(options.findIndex(({ line }) => line === chosen));
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    const items = [...this.list.children];
    items.forEach((item, place) => item.setAttribute("aria-selected", String(place === index)));
    items[index]?.scrollIntoView({ block: "nearest" });
    this.#box.setAttribute("aria-activedescendant", items[index]?.id ?? "");
  }

  /** @param {Option} option */
  #accept({ line }) {
    this.#box.value = `${line.trimEnd()} `;
    this.#show([]);
    this.#fetch();
  }
}
