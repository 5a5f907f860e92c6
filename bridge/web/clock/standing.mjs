/** What stands at present: timers, conditions and remembered rooms. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform } from "../app/actions.mjs";
import {
  checkbox, choicesOf, duration, hint, input, labelled, row, select, signed, submitButton,
} from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { itemRow, liveList, section } from "../controls/section.mjs";

/** @import { Item } from "../../../vtt_module/scripts/shared/frames.d.ts" */

export function standingSections() {
  return [
    section(t.timers, liveList((state) => state.timers, markedRow), startTimer),
    section(t.conditions, liveList((state) => state.conditions, markedRow), addCondition),
    section(t.rooms, liveList((state) => state.gm.remembered), rollRooms),
  ];
}

/** A player's timers, and the conditions that they know of. */
export function playerStatus() {
  const list = liveList((state) => [...state.timers, ...state.conditions]);
  list.classList.add("chips");
  list.setAttribute("aria-label", t.inEffect);
  return list;
}

/** @param {Item} item a timer or a condition, which shows who can see it */
function markedRow(item) {
  /** @type {keyof typeof t.seenBy} */
  const visibility = item.visibility ?? (item.secret ? "secret" : "public");
  const label = t.seenBy[visibility];
  const element = itemRow(item);
  element.prepend(h("span", {
    "class": "mark", "data-rb-visibility": visibility, "role": "img", "aria-label": label, "title": label,
  }));
  return element;
}

function startTimer() {
  const label = input({ required: true, placeholder: t.timerExample });
  const length = duration(t.howLong, 3600, true);
  const shown = checkbox(t.playersSeeIt, true);
  formDialog(t.timers.add,
    () => perform(shown.box.checked ? "public" : "secret", "effect gear", length.words(), quote(label.value)),
    labelled(t.name, label), length.element, shown.element, row(submitButton(t.start)));
}

function addCondition() {
  const reason = input({ required: true, placeholder: t.conditionExample });
  const amount = input({ type: "number", value: -2, required: true });
  const kind = select(choicesOf(t.conditionKinds));
  const only = input({ placeholder: t.onlyExample });
  const secret = checkbox(t.keepSecret);
  function add() {
    const traits = only.value.split(",").map((trait) => trait.trim()).filter(Boolean).map(quote).join(", ");
    return perform(secret.box.checked && "secret", "condition", signed(amount.value), kind.value, quote(reason.value),
      traits && `only ${traits}`);
  }
  formDialog(t.conditions.add, add,
    row(labelled(t.reason, reason), labelled(t.modifier, amount, "short")),
    labelled(t.appliesTo, kind), labelled(t.onlyFor, only), secret.element, hint(t.secretConditionHint),
    row(submitButton(t.add)));
}

function rollRooms() {
  const count = input({ type: "number", min: 1, value: 6, required: true });
  const prefix = input({ placeholder: t.roomExample });
  formDialog(t.rooms.add,
    () => perform("rooms", String(Number(count.value)), prefix.value.trim() && quote(prefix.value)),
    hint(t.roomsHint), row(labelled(t.howMany, count, "short"), labelled(t.name, prefix), submitButton(t.roll)));
}
