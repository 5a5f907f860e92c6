/** Rolls for a GM caught unprepared. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform, run } from "../app/actions.mjs";
import { button, hint, input, labelled, row } from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { mention, seats } from "../app/session.mjs";

export function quickRolls() {
  return h("div", { class: "quick" },
    button(t.threeDice, () => run("3d"), { icon: "roll" }),
    button(t.door, () => run("door"), { icon: "door" }),
    button(t.valuables, () => run("valuables"), { icon: "valuables" }),
    button(t.shout, shout, { icon: "shout" }));
}

function shout() {
  const question = input({ placeholder: t.shoutExample });
  formDialog(t.shout, ({ value }) => perform(value, "shout", question.value.trim() && quote(question.value)),
    labelled(t.question, question),
    hint(t.shoutHint),
    row(...seats().map((seat) => h("button", { class: "primary", value: `ask ${mention(seat)}` }, seat.name)),
      h("button", {}, t.rollMyself)));
}
