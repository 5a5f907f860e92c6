/** Sending a line from a button, and showing what comes back. */

import { renderCard } from "../../vtt_module/scripts/card.mjs";
import { button, hint } from "./controls.mjs";
import { confirmDialog } from "./dialog.mjs";
import { showInvitation } from "./invitation.mjs";
import { t } from "./language.mjs";
import { clearToast, toast } from "./notices.mjs";
import { say } from "./session.mjs";

/** @import { Action } from "../../vtt_module/scripts/frames.d.ts" */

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
 * A reveal can't be taken back, so it first shows what the players would get.
 * @param {Action} action
 */
export function act({ label, line, preview }) {
  if (!preview) return run(line);
  return say(preview).then(
    (done) => confirmDialog(label, () => perform(line), hint(t.playersWillGet), renderCard(done.preview)),
    complain,
  );
}

/** @param {Action[]} [actions] */
export function actionButtons(actions = []) {
  return actions.map((action) => button(action.label, () => act(action), { look: "small" }));
}
