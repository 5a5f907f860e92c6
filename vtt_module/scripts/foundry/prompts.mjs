/** What awaits this user's word: the GM's requests for a player, and a held jump of time for the GM. */

import { client } from "./connection.mjs";
import { logEvents } from "./log-window.mjs";
import { act } from "./say.mjs";
import { Panel, actionButton, el, form, row, t } from "./widgets.mjs";

/** @import { Listed, RequestItem } from "../shared/frames.d.ts" */

/** The state alone decides what is shown, so a reload or a new host loses and doubles nothing. */
export function showPrompts() {
  const prompts = new Panel("prompt", { width: 380, top: 120 });
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  // That brings back a prompt that was closed unanswered.
  logEvents.addEventListener("open", () => shown.size && prompts.open());
  client.on("state", ({ gm, requests }) => {
    const items = gm ? [gm.held ?? []].flat() : requests;
    const waiting = new Map(items.map((item) => [JSON.stringify(item), item]));
    for (const [key, element] of shown) if (!waiting.has(key) && shown.delete(key)) element.remove();
    const fresh = [...waiting].filter(([key]) => !shown.has(key));
    for (const [key, item] of fresh) shown.set(key, prompts.body.appendChild(draw(item)));
    if (fresh.length) prompts.open();
    else if (!shown.size) prompts.close({ animate: false });
  });
}

/** @param {Listed & Partial<RequestItem>} item */
function draw({ text, title = text, name, terms = "", number, numbered, actions }) {
  const box = el("fieldset", { className: "rollbridge-prompt" },
    el("p", {}, game.user.isGM ? "" : t("prompt.asks")), el("strong", {}, [name, title].filter(Boolean).join(" · ")),
    el("p", {}, terms));
  const roll = actions.find(({ line }) => line === numbered);
  if (roll) {
    const input = el("input", { type: "number", required: true, placeholder: t("prompt.number"), ariaLabel: t("prompt.number") });
    input.value = String(number ?? "");
    const typed = () => input.valueAsNumber === number ? "" : ` ${input.valueAsNumber}`;
    box.append(form(input, roll, () => act({ ...roll, line: roll.line + typed() })));
  }
  box.append(row(...actions.filter((action) => action !== roll).map((action) => actionButton(action, act))));
  return box;
}
