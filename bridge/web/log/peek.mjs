/**
 * What has just happened, for a window too narrow to show the log beside the pane in use. The user's own roll, and
 * what is for their eyes only, each have a place that another player's roll can't take.
 */

import { settle } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { commands } from "../app/actions.mjs";
import { button } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { drawCard } from "./feed.mjs";
import { t } from "../app/language.mjs";
import { closable } from "../app/notices.mjs";
import { isShown, markUnread, onPaneShown, showPane } from "../app/panes.mjs";

/** @import { Entry } from "../../../vtt_module/scripts/shared/frames.d.ts" */

const PERSONAL_KEPT = 3;
const [personal, own, others] = [h("div", { class: "personal" }), h("div", { class: "own" }), h("div", { class: "others" })];
/** These say only that something earlier is over. */
const PASSING = ["cancel", "strike", "hide"];
export const peek = h("div", { class: "peek" }, own, personal, others);

// While a new roll is on its way, the last one must not pass for its result.
commands.addEventListener("command", () => fill(own));
onPaneShown("log", () => [personal, own, others].forEach((place) => fill(place)));

/**
 * @param {Entry} entry one that is news, though it may have come while the connection was lost
 * @param {boolean} isOwn
 */
export function showInPeek(entry, isOwn) {
  if (isShown("log")) return;
  // A card that comes here may take the very place of the button that was just pressed.
  settle(peek);
  const shown = entry.updates?.find(({ id }) => id === entry.part_of) ?? entry;
  if (isOwn) {
    fill(own, closable("", drawCard(shown)));
    return;
  }
  markUnread("log");
  if (shown.visibility === "public" || PASSING.includes(shown.kind)) {
    const { title, headline } = shown.card;
    fill(others, button(`${shown.by} · ${title} — ${headline}`, () => showPane("log"), { title: t.showCard }));
    return;
  }
  personal.querySelector(`[data-rb-entry="${CSS.escape(shown.id)}"]`)?.parentElement?.remove();
  personal.prepend(closable("", drawCard(shown)));
  personal.children[PERSONAL_KEPT]?.remove();
  personal.scrollTop = 0;
}

/** A line of news can't show that its entry was struck or hidden again, so it goes. */
export function dropStaleNews() {
  fill(others);
}
