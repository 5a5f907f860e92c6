/** The fields of a roll form, as the service describes them. Each gives its own words of the line. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { button, byName, checkbox, input, labelled, select, setChoices, signed, stepper } from "../controls/controls.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { on, tables } from "../app/session.mjs";

/** @import { Choice } from "../controls/controls.mjs" */
/**
 * @typedef {{name: string, label: string, input: string, template: string, required?: boolean, value?: string,
 *   placeholder?: string, min?: number, max?: number, choices?: Choice[]}} FieldSpec
 * @typedef {{element: HTMLElement, words: () => string}} Field
 */

/**
 * @param {FieldSpec} spec
 * @param {string} value
 */
function filled(spec, value) {
  return value && spec.template.split("{}").join(value);
}

/**
 * @param {FieldSpec} spec
 * @returns {Field}
 */
export function field(spec) {
  if (spec.input === "modifiers") return modifiers(spec);
  if (spec.input === "flag") {
    const { box, element } = checkbox(spec.label, Boolean(spec.value));
    return { element, words: () => (box.checked ? spec.template : "") };
  }
  const control = controlFor(spec);
  control.name = spec.name;
  control.required = spec.required ?? false;
  function words() {
    const value = control.disabled ? "" : control.value.trim();
    if (value && spec.input === "number") return filled(spec, String(Number(value)));
    return filled(spec, value && ["text", "table"].includes(spec.input) ? quote(value) : value);
  }
  const look = ["number", "dice"].includes(spec.input) ? "short" : "";
  return { element: labelled(spec.label, control, spec.name === "entered" ? "aside" : look), words };
}

/** @param {FieldSpec} spec */
function controlFor({ input: kind, choices = [], value, placeholder, min, max }) {
  if (kind === "choice") return select(choices, value);
  if (kind === "number") return input({ type: "number", value, placeholder, min, max });
  if (kind === "dice") return input({ value, placeholder, autocapitalize: "none", spellcheck: "false" });
  if (kind !== "table") return input({ value, placeholder });
  const names = select(byName(tables));
  on("tables", () => setChoices(names, byName(tables)));
  return names;
}

/**
 * @param {FieldSpec} spec
 * @returns {Field}
 */
function modifiers(spec) {
  /** @type {Set<() => string>} */
  const readers = new Set();
  const rows = h("div", { class: "modifiers" });
  const add = button(spec.label, () => rows.appendChild(modifierRow()).querySelector("input")?.focus(),
    { icon: "plus", look: "small", title: t.addModifier });

  function modifierRow() {
    const amount = input({ "type": "number", "placeholder": "±0", "aria-label": t.modifier });
    const kind = select(spec.choices ?? []);
    kind.setAttribute("aria-label", t.kind);
    const reason = input({ "placeholder": t.reason, "aria-label": t.reason });
    const read = () => amount.value && [signed(amount.value), kind.value, reason.value.trim() && quote(reason.value)]
      .filter(Boolean).join(" ");
    function remove() {
      readers.delete(read);
      element.remove();
      add.focus();
      changed();
    }
    const element = h("div", { class: "modifier" },
      stepper(amount), reason, kind.length > 1 && kind, button(t.removeModifier, remove, { icon: "close", look: "bare" }));
    readers.add(read);
    return element;
  }

  const changed = () => rows.dispatchEvent(new Event("input", { bubbles: true }));
  return {
    element: h("div", { "class": "modifier-box", "role": "group", "aria-label": spec.label }, rows, add),
    words: () => filled(spec, [...readers].map((read) => read()).filter(Boolean).join(" ")),
  };
}
