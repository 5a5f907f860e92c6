/** A titled list that follows the state. */

import { actionButtons } from "../app/actions.mjs";
import { button, headed, hint, row } from "./controls.mjs";
import { h, syncList } from "./dom.mjs";
import { on } from "../app/session.mjs";

/** @import { Item, State } from "../../../vtt_module/scripts/shared/frames.d.ts" */

/** @param {Item} item */
export function itemRow({ name, text, actions }) {
  return h("li", {}, name ? headed(text, " — ", name.length) : h("p", {}, text), row(...actionButtons(actions)));
}

/**
 * @param {(state: Required<State>) => any[]} pick
 * @param {(item: any) => HTMLElement} [draw]
 */
export function liveList(pick, draw = itemRow) {
  const list = h("ul", { class: "items" });
  on("state", (state) => syncList(list, pick(state), (item) => item.id ?? item.name ?? item.text, draw));
  return list;
}

/**
 * @param {{title: string, empty: string, add?: string}} words
 * @param {HTMLElement} list
 * @param {() => unknown} [add]
 */
export function section(words, list, add) {
  return h("div", { "class": "section", "role": "group", "aria-label": words.title },
    h("div", { class: "heading" },
      h("h2", {}, words.title), add && button(words.add ?? "", add, { icon: "plus", look: "bare" })),
    list, hint(words.empty));
}
