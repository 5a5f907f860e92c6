/** Letting any time pass, and setting the time of day. */

import { perform } from "../app/actions.mjs";
import { t as common } from "../app/language.mjs";
import { client, gmState } from "../app/session.mjs";
import { button, choicesOf, duration, hint, input, labelled, row, select, submitButton } from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { setRule } from "../controls/validity.mjs";
import { shownWhen } from "./fields.mjs";
import { t } from "./labels.mjs";

const DAY = 86400;
const TIME = /^(([01]?\d|2[0-3])([:.][0-5]\d)?|(0?[1-9]|1[0-2])([:.][0-5]\d)? ?[ap]m)$/i;

export function passTime() {
  const { paused, dawn } = gmState();
  const until = select(choicesOf(t.untils));
  const length = duration(t.howLong, 1800, true);
  const time = timeInput(dawn);
  const ways = Object.entries(t.ways).map(([verb, [label, meaning]]) => (
    h("div", { class: "way" }, h("button", { value: verb }, label), hint(meaning))));
  const resumes = paused.map(({ text, actions: [{ line }] }) => (
    h("button", { name: "resume", value: line, formnovalidate: true }, text)));

  /** @param {HTMLButtonElement} submitter */
  function pass({ name, value }) {
    if (name) return perform(value);
    const end = until.value === "time" ? time.value.trim() : until.value;
    return perform(value, end === "length" ? length.words() : `until ${end}`, "until event");
  }
  function openClock() {
    dialog.close();
    setClock();
  }
  const dialog = formDialog(t.passTime, pass,
    row(labelled(t.passUntil, until),
      shownWhen(until, () => until.value === "length", length.element),
      shownWhen(until, () => until.value === "time", labelled(t.timeOfDay, time))),
    ...ways, hint(t.waysHint), row(...resumes, button(t.setClock, openClock, { icon: "hour" })));
  length.element.querySelector("input")?.select();
}

function setClock() {
  const gm = gmState();
  const moment = (client.state?.now ?? 0) + gm.offset;
  const day = input({ type: "number", min: 1, value: Math.floor(moment / DAY) + 1, required: true });
  const [time, dawn, dusk] = [moment % DAY, gm.dawn, gm.dusk].map(timeInput);
  // The clock may move on while the dialog is open, so what was left alone is not sent.
  /** @param {HTMLInputElement} box */
  const edited = (box) => box.value !== box.defaultValue && box.value.trim();
  const save = () => perform("clock", edited(day) && `day ${Number(day.value)}`, edited(time),
    "dawn", dawn.value.trim(), "dusk", dusk.value.trim());
  formDialog(t.setClock, save,
    row(labelled(t.day, day, "short"), labelled(t.timeOfDay, time, "short")),
    row(labelled(t.dawn, dawn, "short"), labelled(t.dusk, dusk, "short")),
    hint(t.setClockHint), row(submitButton(common.save)));
  time.select();
}

/**
 * A text box, since a browser's own follows the device's language and not the page's.
 * @param {number} seconds since midnight
 */
function timeInput(seconds) {
  const parts = [seconds / 3600, seconds / 60 % 60].map((part) => String(Math.floor(part)).padStart(2, "0"));
  const box = input({ value: parts.join(":"), required: true });
  setRule(box, (value) => !TIME.test(value) && t.badTime);
  return box;
}
