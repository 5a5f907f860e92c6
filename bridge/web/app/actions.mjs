/** Sending a line from a button, and showing what comes back. */

import { renderCard } from "../../../vtt_module/scripts/shared/card.mjs";
import { Audience } from "../controls/audience.mjs";
import { button, hint } from "../controls/controls.mjs";
import { confirmDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { showInvitation } from "../party/invitation.mjs";
import { t } from "./language.mjs";
import { clearToast, toast } from "./notices.mjs";
import { say, seats } from "./session.mjs";

/** @import { Action, Entry } from "../../../vtt_module/scripts/shared/frames.d.ts" */

/**
 * Say a line and show its answer. A refusal is left to the caller.
 * @param {Parameters<typeof say>} words
 */
export async function perform(...words) {
  clearToast();
  const done = await say(...words);
  if (done.link) showInvitation(done);
  else if (done.text) toast(done.text);
}

/** @param {Error} error */
export function complain(error) {
  toast(error.message, "problem");
}

/** @param {Parameters<typeof say>} words */
export function run(...words) {
  return perform(...words).catch(complain);
}

/**
 * A card's button. Neither a reveal nor a strike can be taken back, so each asks first.
 * @param {Action} action
 * @param {Entry} entry
 */
export function actOnCard({ label, line, preview }, entry) {
  if (preview) offerReveal(label, line, preview).catch(complain);
  else confirmDialog(label, () => perform(line), renderCard(entry));
}

/**
 * Show what the players would get, and let the GM choose which of them.
 * @param {string} label
 * @param {string} line
 * @param {string} preview
 */
async function offerReveal(label, line, preview) {
  const audience = new Audience();
  audience.offer([{ value: "public", label: t.seenBy.public }], true);
  const card = h("div");
  async function show() {
    fill(card, renderCard((await say(audience.words(), preview)).preview));
  }
  await show();
  audience.element.addEventListener("input", () => show().catch((error) => fill(card, hint(error.message))));
  confirmDialog(label, () => perform(audience.words(), line),
    hint(t.playersWillGet), card, seats().length > 0 && audience.element);
}

/** @param {Action[]} [actions] */
export function actionButtons(actions = []) {
  return actions.map((action) => button(action.label, () => run(action.line), { look: "small" }));
}
