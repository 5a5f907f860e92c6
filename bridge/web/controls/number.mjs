/** A box for a number. */

import { h } from "./dom.mjs";
import { numberProblem, setRule } from "./validity.mjs";

/**
 * A text box, since a browser's box for numbers drops letters in silence and makes 26 of "2d6".
 * @param {NonNullable<Parameters<typeof h>[1]>} attributes
 */
export function numberInput(attributes) {
  // A phone's number pad may have no minus key.
  const inputmode = Number(attributes.min) >= 0 && (attributes.step === "any" ? "decimal" : "numeric");
  const box = h("input", { autocomplete: "off", inputmode, ...attributes, type: "text", role: "spinbutton" });
  setRule(box, (value) => numberProblem(value, box));
  box.addEventListener("input", () => {
    if (/[−–—,]/.test(box.value)) box.value = box.value.replace(/[−–—]/g, "-").replaceAll(",", ".");
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(box, event.key === "ArrowUp" ? 1 : -1);
  });
  return box;
}

/**
 * @param {HTMLInputElement} box
 * @param {number} change
 */
export function nudge(box, change) {
  const [least, most] = [Number(box.min || -Infinity), Number(box.max || Infinity)];
  const value = Math.min(most, Math.max(least, Number(box.value) + change));
  if (Number.isNaN(value)) return;
  box.value = String(value);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
