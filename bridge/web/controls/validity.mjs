/** What is wrong with a form, in the page's language. The browser would say it in its own. */

import { t } from "../app/language.mjs";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {WeakMap<Element, (value: string) => string | false>} */
const rules = new WeakMap();

/**
 * @param {Control} control
 * @param {(value: string) => string | false} rule what is wrong with a value that isn't blank
 */
export function setRule(control, rule) {
  rules.set(control, rule);
}

/**
 * @param {string} value
 * @param {{min: string, max: string, step: string}} bounds as an input's attributes
 */
export function numberProblem(value, { min, max, step }) {
  const whole = step !== "any";
  if (whole && !/^[+-]?\d+$/.test(value)) return t.invalid.whole;
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(value)) return t.invalid.number;
  if (min && Number(value) < Number(min)) return t.invalid.least(min);
  return Boolean(max) && Number(value) > Number(max) && t.invalid.most(max);
}

/**
 * The first of a container's controls that can't be sent as it is.
 * @param {Element} container
 */
export function firstProblem(container) {
  for (const control of /** @type {NodeListOf<Control>} */ (container.querySelectorAll("input, select, textarea"))) {
    const problem = control.willValidate && !control.closest("form [hidden]") && problemWith(control);
    if (!problem) continue;
    const name = control.closest("[role=radiogroup], .ticks")?.ariaLabel ?? control.ariaLabel
      ?? control.labels?.[0]?.querySelector("span")?.textContent;
    return { control, message: name ? `${name}: ${problem}.` : `${problem}.` };
  }
  return undefined;
}

/** @param {Control} control */
function problemWith(control) {
  const value = control.value.trim();
  if (control.validity.valueMissing || (control.required && !value)) {
    return control.matches("select, [type=radio]") ? t.invalid.choose : t.invalid.blank;
  }
  if (control.validity.customError) return control.validationMessage;
  return (value && rules.get(control)?.(value)) || (!control.validity.valid && t.invalid.other);
}
