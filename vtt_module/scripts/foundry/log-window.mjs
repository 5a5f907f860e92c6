/** The log window's frame, which any part may open. `log.mjs` fills it. */

import { Panel, panels } from "./widgets.mjs";

/** Sends "open" whenever the user asks for the window. */
export const logEvents = new EventTarget();
export const logWindow = () => panels.get("log") ?? new Panel("log", { width: 400, height: 600, top: 80, left: 120 });

export function openLog() {
  logWindow().open();
  logEvents.dispatchEvent(new Event("open"));
}
