/** What the clock's dialogs share. */

import { characters } from "../app/session.mjs";
import { h } from "../controls/dom.mjs";

/** @import { Child } from "../controls/dom.mjs" */

export function heroes() {
  return characters?.gm?.party ?? [];
}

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
