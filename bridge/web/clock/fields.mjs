/** What the clock's dialogs share. */

import { on } from "../app/session.mjs";
import { h } from "../controls/dom.mjs";

/** @import { SheetItem } from "../../../vtt_module/scripts/shared/frames.d.ts" */
/** @import { Child } from "../controls/dom.mjs" */

/** @type {SheetItem[]} */
export let party = [];
on("characters", ({ sheets }) => party = sheets.filter(({ side }) => side === "party"));

/**
 * Fields that are shown, and checked, only while another control calls for them.
 * @param {HTMLElement} control
 * @param {() => boolean} isWanted
 * @param {...Child} children
 */
export function shownWhen(control, isWanted, ...children) {
  const group = h("fieldset", { class: "optional" }, ...children);
  const show = () => group.hidden = group.disabled = !isWanted();
  control.addEventListener("input", show);
  show();
  return group;
}
