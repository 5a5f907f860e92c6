/** The kinds of roll that the seat may make. Each form keeps what was typed into it. */

import { input } from "./controls.mjs";
import { h, syncList } from "./dom.mjs";
import { t } from "./language.mjs";
import { rollForm } from "./roll-form.mjs";
import { client, on } from "./session.mjs";

/** @import { FormSpec } from "./roll-form.mjs" */

export function rollPane() {
  const kinds = h("div", { "class": "kinds pills", "role": "radiogroup", "aria-label": t.kindOfRoll, "change": showChosen });
  const forms = h("div");

  function showChosen() {
    const radios = [...kinds.querySelectorAll("input")];
    const chosen = radios.find((radio) => radio.checked) ?? radios[0];
    chosen.checked = true;
    for (const form of /** @type {HTMLCollectionOf<HTMLElement>} */ (forms.children)) {
      form.hidden = form.dataset.verb !== chosen.value;
      if (!form.hidden) form.dispatchEvent(new Event("shown"));
    }
  }

  /** @param {{forms: FormSpec[]}} done */
  function show({ forms: specs }) {
    syncList(kinds, specs, (spec) => spec.verb, ({ verb, title }) => (
      h("label", { class: "pill" }, input({ type: "radio", name: "kind", value: verb }), h("span", {}, title))));
    syncList(forms, specs, (spec) => spec.verb, rollForm);
    showChosen();
  }

  // The tables come on connecting, and a player's forms depend on them. Only a lost seat makes this request fail.
  on("tables", () => client.request({ type: "forms" }).then((/** @type {any} */ done) => show(done), () => {}));
  return [kinds, forms];
}
