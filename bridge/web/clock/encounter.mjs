/** The latest encounter stays in sight until the GM puts it away, wherever its card has got to. */

import { button } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { closable } from "../app/notices.mjs";

/** @import { Entry } from "../../../vtt_module/scripts/shared/frames.d.ts" */

export const encounterBanner = h("div", { class: "encounter-box", hidden: true });

/** @type {string | undefined} */
let pinned;
const watcher = new IntersectionObserver((changes) => {
  for (const change of changes) encounterBanner.hidden = change.isIntersecting;
});

/**
 * @param {Entry} entry
 * @param {HTMLElement} card its card in the log
 * @param {() => void} show brings that card into view
 */
export function pinEncounter(entry, card, show) {
  pinned = entry.id;
  encounterBanner.hidden = true;
  fill(encounterBanner, closable("encounter", button(entry.card.headline ?? "", show, { title: t.showCard })));
  watcher.disconnect();
  watcher.observe(card.querySelector(".rb-headline") ?? card);
}

/** @param {string[]} [struck] */
export function unpinEncounter(struck = []) {
  if (pinned && struck.includes(pinned)) fill(encounterBanner);
}
