/** The choice of who sees a roll. */

import { input, select, setChoices } from "./controls.mjs";
import { h, syncList } from "./dom.mjs";
import { t } from "../app/language.mjs";
import { seatChoices } from "../app/session.mjs";

/** @import { Choice } from "./controls.mjs" */

const WHISPER = "to";

export class Audience {
  #pills = h("div", { "class": "pills", "role": "radiogroup", "aria-label": t.whoSees });
  #player = select([]);
  element = h("div", { class: "audience" }, this.#pills, this.#player);

  constructor() {
    this.#player.setAttribute("aria-label", t.whisperTo);
    this.element.addEventListener("input", () => this.#player.hidden = this.#chosen() !== WHISPER);
  }

  /**
   * @param {Choice[]} choices the usual one first
   * @param {boolean} whisper whether the GM may show it to one player
   */
  offer(choices, whisper) {
    const players = seatChoices();
    const all = whisper && players.length ? [...choices, { value: WHISPER, label: t.onePlayer }] : choices;
    syncList(this.#pills, all, (choice) => choice.value, pill);
    setChoices(this.#player, players);
    if (!this.#chosen()) this.#pills.querySelector("input")?.toggleAttribute("checked", true);
    this.#player.hidden = this.#chosen() !== WHISPER;
  }

  /** Forget the choice, so that the next offer starts from its usual one. */
  clear() {
    this.#pills.replaceChildren();
  }

  /** The words that open a line. */
  words() {
    return this.#chosen() === WHISPER ? `${WHISPER} ${this.#player.value}` : this.#chosen();
  }

  #chosen() {
    return this.#pills.querySelector("input:checked")?.getAttribute("value") ?? "";
  }
}

/** @param {Choice} choice */
function pill({ value, label }) {
  return h("label", { "class": "pill", "data-rb-visibility": value === WHISPER ? "private" : value },
    input({ type: "radio", name: "visibility", value }), h("span", {}, label));
}
