/** Rolls for a GM caught unprepared. */

import { perform, run } from "../app/actions.mjs";
import { button, hint, row, submitButton } from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { Fields } from "./fields.mjs";
import { t } from "../app/language.mjs";
import { formOf } from "./roll-pane.mjs";
import { seatChoices } from "../app/session.mjs";

/** @param {...HTMLElement} more other buttons for the same row */
export function quickRolls(...more) {
  return h("div", { class: "quick" },
    button(t.threeDice, () => run("3d"), { icon: "roll" }),
    button(t.door, () => run("door"), { icon: "door" }),
    button(t.valuables, () => run("valuables"), { icon: "valuables" }),
    button(t.shout, shout, { icon: "shout" }),
    ...more);
}

function shout() {
  const fields = new Fields();
  fields.offer(formOf("shout")?.fields.filter(({ name }) => name === "dice" || name === "label") ?? []);
  const players = seatChoices().map(({ value, label }) => {
    const ask = submitButton(label, { visibility: "public", seen: t.seenBy.public });
    return Object.assign(ask, { value: `ask ${value} public`, className: "" });
  });
  // Enter presses a form's first button, so that one must be the secret roll.
  formDialog(t.shout, ({ value }) => perform(value || "secret", ...fields.words("shout")),
    fields.element, row(submitButton(t.rollInSecret)), players.length > 0 && hint(t.orAskToShout), row(...players));
  fields.box("label")?.focus();
}
