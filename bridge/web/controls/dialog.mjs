/** Modal dialogs. The browser traps the focus, closes on Escape, and gives the focus back. */

import { button, form, row, submitButton } from "./controls.mjs";
import { h } from "./dom.mjs";
import { t } from "../app/language.mjs";

/** @import { Child } from "./dom.mjs" */

/** @type {Element | null} What had the focus before the first of the open dialogs. */
let opener;

/**
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...children) {
  if (!document.querySelector("dialog")) opener = document.activeElement;
  function closed() {
    dialog.remove();
    // The browser loses the place when one dialog has led to another.
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  }
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, "close": closed },
    h("h2", {}, title), ...children, button(t.close, () => dialog.close(), { icon: "close", look: "bare" }));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog that closes once its form has been accepted.
 * @param {string} title
 * @param {Parameters<typeof form>[0]} submit
 * @param {...Child} children
 */
export function formDialog(title, submit, ...children) {
  const dialog = openDialog(title, form((submitter) => submit(submitter).then(() => dialog.close()), ...children));
  return dialog;
}

/**
 * @param {string} label of the dialog and of its button
 * @param {() => Promise<unknown>} proceed
 * @param {...Child} children what will happen
 */
export function confirmDialog(label, proceed, ...children) {
  const yes = submitButton(label);
  const dialog = formDialog(label, proceed, ...children, row(yes, button(t.cancel, () => dialog.close())));
  yes.focus();
}
