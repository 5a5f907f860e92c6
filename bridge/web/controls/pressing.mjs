/** The listener for a control that sends something. */

import { press } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { complain } from "../app/notices.mjs";

/** @param {() => unknown} work it returns the promise of what it sends */
export function pressed(work) {
  return (/** @type {Event} */ { currentTarget }) => (
    press(/** @type {HTMLElement} */ (currentTarget), work).catch((error) => complain(error, work)));
}
