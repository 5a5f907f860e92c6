/** Timers and conditions, as any seat reads them. */

import { h, useStyles } from "../controls/dom.mjs";
import { countdown, liveList } from "../controls/section.mjs";
import { t } from "./labels.mjs";

/** @import { ConditionItem, TimerItem } from "../../../vtt_module/scripts/shared/frames.d.ts" */

useStyles(new URL("clock.css", import.meta.url));

/** A player's timers, and the conditions that they know of. */
export function playerStatus() {
  const list = liveList((state) => [...state.timers, ...state.conditions], (item) => h("li", {}, itemWords(item)));
  list.classList.add("chips");
  list.setAttribute("aria-label", t.inEffect);
  return list;
}

/** @param {TimerItem | ConditionItem} item a condition's text says when it ends */
export function itemWords(item) {
  return "label" in item ? h("p", {}, item.text, ": ", countdown(item.ends)) : h("p", {}, item.text);
}
