/** What awaits this user's word: the GM's requests for a player, and a held jump of time for the GM. */

import { on } from "./connection.mjs";
import { numberFor } from "./game-aid.mjs";
import { logEvents } from "./log-window.mjs";
import { press } from "./say.mjs";
import { Panel, button, el, form, row, t } from "./widgets.mjs";

/** @import { Action, Item, State } from "../shared/frames.d.ts" */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** The state alone decides what is shown, so a reload or a new host loses and doubles nothing. */
export function showPrompts() {
  const prompts = new Panel("prompt", { width: 380, top: 120 });
  // That brings back a prompt that was closed unanswered.
  logEvents.addEventListener("open", () => shown.size && prompts.open());
  on("state", (/** @type {State} */ { gm, requests }) => {
    const items = gm ? [gm.held ?? []].flat() : requests;
    const waiting = new Map(items.map((item) => [item.id ?? item.text, item]));
    for (const [key, element] of shown) {
      if (waiting.has(key)) continue;
      element.remove();
      shown.delete(key);
    }
    const fresh = [...waiting].filter(([key]) => !shown.has(key));
    for (const [key, item] of fresh) shown.set(key, prompts.body.appendChild(draw(item)));
    if (fresh.length) prompts.open();
    else if (!shown.size) prompts.close({ animate: false });
  });
}

/** @param {Item} item */
function draw(item) {
  const box = el("fieldset", { className: "rollbridge-prompt" },
    el("strong", {}, item.title ?? item.text), el("p", {}, item.terms ?? ""));
  const answer = async (/** @type {Action} */ action) => {
    box.disabled = true;
    await press(action);
    box.disabled = false;
  };
  const buttons = (item.actions ?? []).map((action) => button(action.label, () => answer(action)));
  if (!item.needs_number) {
    box.append(row(...buttons));
    return box;
  }
  // The first action is the roll, which here takes the player's number.
  const [roll] = item.actions ?? [];
  const value = String(numberFor(item.kind, item.label ?? "") ?? "");
  const input = el("input", { type: "number", required: true, value, placeholder: t("prompt.number"), ariaLabel: t("prompt.number") });
  const line = form(input, roll.label, () => answer({ ...roll, line: `${roll.line} ${input.valueAsNumber}` }));
  line.append(...buttons.slice(1));
  box.append(line);
  return box;
}
