/** Buttons, fields and forms. */

import { showSeen } from "../../../vtt_module/scripts/shared/card.mjs";
import { press, release } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { h, syncList } from "./dom.mjs";
import { icon } from "./icons.mjs";
import { nudge, numberInput } from "./number.mjs";
import { pressed } from "./pressing.mjs";
import { numberProblem, setRule } from "./validity.mjs";
import { t } from "../app/language.mjs";
import { complain } from "../app/notices.mjs";

export { form, problem } from "./form.mjs";
export { showSeen };

/** @import { Child } from "./dom.mjs" */
/** @import { Icon } from "./icons.mjs" */
/** @typedef {import("../../../vtt_module/scripts/shared/frames.d.ts").Choice} Choice */
/** @typedef {import("../../../vtt_module/scripts/shared/card.mjs").Seen} Seen */

/**
 * @param {string} label
 * @param {() => unknown} click it returns the promise of what it sends, if anything
 * @param {{icon?: Icon, look?: string, title?: string, seen?: Seen}} [options] the look "bare" shows the icon alone
 */
export function button(label, click, { icon: name, look, title, seen } = {}) {
  const bare = look === "bare";
  const element = h("button", { type: "button", class: look, title: title ?? (bare && label), click: pressed(click) },
    name && icon(name), h("span", { class: bare && "unseen" }, label));
  showSeen(element, seen);
  return element;
}

/**
 * @param {string} label
 * @param {Seen} [seen]
 */
export function submitButton(label, seen) {
  const element = h("button", { class: "primary" }, h("span", {}, label));
  showSeen(element, seen);
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [look]
 */
export function labelled(label, control, look = "") {
  return h("label", { class: `field ${look}` }, h("span", {}, label), control);
}

/** @param {Parameters<typeof h>[1]} [attributes] */
export function input(attributes = {}) {
  return attributes.type === "number" ? numberInput(attributes) : h("input", { autocomplete: "off", ...attributes });
}

/** @param {HTMLInputElement} box for a number, which gets a minus and a plus */
export function stepper(box) {
  return h("div", { class: "stepper" }, button("−", () => nudge(box, -1)), box, button("+", () => nudge(box, 1)));
}

/**
 * @param {string} label
 * @param {boolean} [checked]
 */
export function checkbox(label, checked = false) {
  const box = input({ type: "checkbox", checked });
  return { box, element: h("label", { class: "check" }, box, label) };
}

/**
 * @param {Choice[]} choices
 * @param {string} [value]
 */
export function select(choices, value) {
  const element = h("select");
  setChoices(element, choices);
  if (value !== undefined) element.value = value;
  return element;
}

/**
 * @param {HTMLSelectElement} element
 * @param {Choice[]} choices
 */
export function setChoices(element, choices) {
  const { value } = element;
  syncList(element, choices, (choice) => choice.value, (choice) => h("option", { value: choice.value }, choice.label));
  if (choices.some((choice) => choice.value === value)) element.value = value;
}

/**
 * @param {{name: string}[]} things
 * @param {string} [none] the label of an empty first choice
 * @returns {Choice[]}
 */
export function byName(things, none) {
  return [...none ? [{ value: "", label: none }] : [], ...things.map(({ name }) => ({ value: name, label: name }))];
}

/** @param {Record<string, string>} labels by value */
export function choicesOf(labels) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** @param {string} value a number as typed */
export function signed(value) {
  return `${Number(value) < 0 ? "" : "+"}${Number(value)}`;
}

/**
 * Act on a choice made with the pointer or with Enter. The arrow keys and letters only look through the list.
 * @param {HTMLSelectElement} element
 * @param {(value: string) => unknown} act
 */
export function whenChosen(element, act) {
  /** @type {string | undefined} The value from before the keys moved it. */
  let before;
  function choose() {
    before = undefined;
    release(element);
    press(element, () => act(element.value), element.selectedOptions[0]?.text).catch(complain);
  }
  element.addEventListener("pointerdown", putBack);
  element.addEventListener("blur", putBack);
  element.addEventListener("change", () => before === undefined && choose());
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && before !== undefined && before !== element.value) {
      event.preventDefault();
      choose();
    } else if (["Enter", "Escape", " ", "F4"].includes(event.key) || event.altKey) {
      putBack();
    } else if (event.key !== "Tab") {
      before ??= element.value;
    }
  });
  function putBack() {
    if (before !== undefined) element.value = before;
    before = undefined;
  }
}

const UNITS = { days: 86400, hours: 3600, minutes: 60, seconds: 1 };
const DICE = /^\d*[dкд]\d*(\s*[-+×x*х]\s*\d+)*$/i;

/**
 * A number and a unit. `words` gives them for a line, or "" while the number is blank.
 * @param {string} label
 * @param {number | undefined} seconds
 * @param {boolean} [required]
 * @param {{dice?: boolean}} [options] whether dice may stand for the number
 */
export function duration(label, seconds, required = false, { dice = false } = {}) {
  /** @param {number} length */
  const unitFor = (length) => Object.entries(UNITS).find(([, size]) => length % size === 0) ?? ["seconds", 1];
  const [name, size] = unitFor(seconds || 60);
  const count = input({
    "type": "number", "min": 0, "step": "any", "value": seconds ? seconds / size : "", "aria-label": label, required,
    ...dice && { inputmode: "text", autocapitalize: "none" },
  });
  const unit = select(choicesOf(t.units), name);
  unit.setAttribute("aria-label", `${label}: ${t.unit}`);
  const length = () => Math.round(Number(count.value) * UNITS[/** @type {keyof UNITS} */ (unit.value)]);
  setRule(count, (value) => {
    if (dice && DICE.test(value)) return false;
    if (Number.isNaN(length()) && dice) return t.invalid.numberOrDice;
    return numberProblem(value, count) || (length() < 1 && t.invalid.noTime);
  });
  function words() {
    const value = count.value.trim();
    if (!value || /^\d+$/.test(value)) return value && `${Number(value)} ${unit.value}`;
    // Dice with no sides before a unit could be read as days.
    if (Number.isNaN(length())) return `${value.replace(/[dкд](\d*)/i, (_, sides) => `d${sides || 6}`)} ${unit.value}`;
    const [whole, each] = unitFor(length());
    return `${length() / each} ${whole}`;
  }
  return {
    element: h("div", { class: "field" }, h("span", {}, label), h("div", { class: "pair" }, count, unit)),
    words,
  };
}

/** @param {...Child} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/**
 * A title in bold, with its details below in small print.
 * @param {string} title
 * @param {Child} [details]
 */
export function titled(title, details) {
  return h("p", { class: "headed" }, h("b", {}, title), " ", details && h("small", {}, details));
}

/** @param {string[]} [texts] */
export function warnings(texts = []) {
  return h("div", { class: "warnings" }, ...texts.map((text) => h("p", { class: "warning" }, text)));
}
