/** Which panes are on show: one at a time in a narrow window, and more beside it as the window widens. */

import { button } from "../controls/controls.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "./language.mjs";

/** @typedef {keyof typeof t.panes} Name */

/** The widths from which a pane has a column of its own, as in layout.css. */
const PINNED = new Map([["log", matchMedia("(min-width: 760px)")], ["party", matchMedia("(min-width: 1140px)")]]);

/** @type {Map<Name, {tab: HTMLElement, pane: HTMLElement}>} */
const parts = new Map();
/** @type {Name} */
let chosen;

/** @param {Name} name */
function isPinned(name) {
  return PINNED.get(name)?.matches ?? false;
}

function update() {
  const current = isPinned(chosen) ? "roll" : chosen;
  for (const [name, { tab, pane }] of parts) {
    tab.hidden = isPinned(name);
    tab.setAttribute("aria-current", String(name === current));
    pane.hidden = name !== current && !isPinned(name);
  }
  document.body.classList.toggle("log-hidden", current !== "log" && !isPinned("log"));
}

/** @param {Name} name */
export function showPane(name) {
  if (!isPinned(name)) chosen = name;
  update();
}

/** @param {Partial<Record<Name, HTMLElement[]>>} contents the first is on show at the start */
export function arrangePanes(contents) {
  const names = /** @type {Name[]} */ (Object.keys(contents));
  for (const name of names) {
    parts.set(name, {
      tab: button(t.panes[name], () => showPane(name), { icon: name }),
      pane: h("section", { "class": `pane pane-${name}`, "aria-label": t.panes[name] }, ...contents[name] ?? []),
    });
  }
  [chosen] = names;
  for (const query of PINNED.values()) query.addEventListener("change", update);
  update();
  const all = [...parts.values()];
  return { tabs: h("nav", { class: "tabs" }, ...all.map(({ tab }) => tab)), panes: all.map(({ pane }) => pane) };
}
