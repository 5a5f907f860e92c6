/** Buttons, fields and forms. */

import { fill, h, syncList } from "./dom.mjs";
import { icon } from "./icons.mjs";
import { t } from "../app/language.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Icon } from "./icons.mjs" */
/** @typedef {{value: string, label: string}} Choice */

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {{icon?: Icon, look?: string, title?: string}} [options] the look "bare" shows the icon alone
 */
export function button(label, click, { icon: name, look, title } = {}) {
  const bare = look === "bare";
  return h("button", { type: "button", class: look, title: title ?? (bare && label), click: () => click() },
    name && icon(name), h("span", { class: bare && "unseen" }, label));
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { class: "primary" }, label);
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
  return h("input", { autocomplete: "off", ...attributes });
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

const UNITS = { days: 86400, hours: 3600, minutes: 60, seconds: 1 };

/**
 * A number and a unit. `words` gives them for a line, or "" while the number is blank.
 * @param {string} label
 * @param {number | undefined} seconds
 * @param {boolean} [required]
 */
export function duration(label, seconds, required = false) {
  const [name, size] = Object.entries(UNITS).find(([, length]) => (seconds || 60) % length === 0) ?? ["seconds", 1];
  const count = input({ "type": "number", "min": 1, "value": seconds ? seconds / size : "", "aria-label": label, required });
  const unit = select(choicesOf(t.units), name);
  unit.setAttribute("aria-label", `${label}: ${t.unit}`);
  return {
    element: h("div", { class: "field" }, h("span", {}, label), h("div", { class: "pair" }, count, unit)),
    words: () => count.value && `${Number(count.value)} ${unit.value}`,
  };
}

/**
 * A form that shows why its submission failed, keeps what was typed, and is submitted once at a time.
 * @param {(submitter: HTMLButtonElement) => Promise<unknown>} submit
 * @param {...Child} children
 */
export function form(submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function submitted(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill(problem);
    await submit(/** @type {HTMLButtonElement} */ (event.submitter)).catch((error) => {
      fill(problem, error.message);
      problem.scrollIntoView({ block: "nearest" });
    });
    busy = false;
  }
  return h("form", { class: "form", submit: submitted, input: () => fill(problem) }, ...children, problem);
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
 * A text of the service's, with its opening in bold and the rest below in small print.
 * @param {string} text
 * @param {string} separator what ends the opening
 * @param {number} [from] the opening is at least this long
 */
export function headed(text, separator, from = 0) {
  const end = text.indexOf(separator, from);
  return h("p", { class: "headed" }, h("b", {}, end < 0 ? text : text.slice(0, end)), " ",
    end >= 0 && h("small", {}, text.slice(end + separator.length)));
}

/** @param {string[]} [texts] */
export function warnings(texts = []) {
  return h("div", { class: "warnings" }, ...texts.map((text) => h("p", { class: "warning" }, text)));
}
