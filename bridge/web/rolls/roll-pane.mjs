/** The kinds of roll that the seat may make. Each form keeps what was typed into it. */

import { input } from "../controls/controls.mjs";
import { h, syncList } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { rollForm } from "./roll-form.mjs";
import { client, on } from "../app/session.mjs";

/** @import { FormSpec } from "./roll-form.mjs" */

export function rollPane() {
  const kinds = h("div", { "class": "kinds pills", "role": "radiogroup", "aria-label": t.kindOfRoll, "change": showChosen });
  const forms = h("div");
  /** @type {FormSpec[]} */
  let specs = [];
  /** @param {string} verb */
  const specOf = (verb) => specs.filter((spec) => spec.verb === verb)[0];

  function showChosen() {
    const radios = [...kinds.querySelectorAll("input")];
    const chosen = radios.find((radio) => radio.checked) ?? radios[0];
    chosen.checked = true;
    for (const form of /** @type {HTMLCollectionOf<HTMLElement>} */ (forms.children)) {
      form.hidden = form.dataset.verb !== chosen.value;
      if (!form.hidden) form.dispatchEvent(new CustomEvent("shown", { detail: specOf(chosen.value).fields }));
    }
  }

  /** @param {{forms: FormSpec[]}} done */
  function show(done) {
    if (JSON.stringify(done.forms) === JSON.stringify(specs)) return;
    specs = done.forms;
    syncList(kinds, specs, (spec) => spec.verb, ({ verb, title }) => (
      h("label", { class: "pill" }, input({ type: "radio", name: "kind", value: verb }), h("span", {}, title))));
    syncList(forms, specs.map(({ verb }) => verb), String, (verb) => rollForm(specOf(verb)));
    showChosen();
  }

  // If this fails, the forms on show stand.
  const fetchForms = () => client.request({ type: "forms" }).then((/** @type {any} */ done) => show(done), () => {});
  // The tables come on connecting, and a player's forms depend on them.
  on("tables", fetchForms);
  let physical = client.state?.physical_dice;
  on("state", (state) => {
    if (physical !== state.physical_dice) fetchForms();
    physical = state.physical_dice;
  });
  return [kinds, forms];
}
