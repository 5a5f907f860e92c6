/** The page's one connection. */

import { Client, failure, quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { lang, t } from "./language.mjs";
import { token } from "./token.mjs";

/** @import { Frame } from "../../../vtt_module/scripts/shared/frames.d.ts" */
/**
 * @typedef {{name: string, dice: string, file?: string, rows?: number, better?: string, open?: boolean,
 *   replacement?: boolean, drawn?: number, warnings?: string[]}} Table
 * @typedef {{id: string, name: string, online?: boolean, invited?: boolean}} Seat
 */

export const client = new Client({
  open: () => new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws")),
  hello: { token, lang },
});

/** @type {Table[]} */
export let tables = [];
on("tables", (frame) => tables = frame.tables);

/**
 * @param {string} type a frame's type, or another event of the client
 * @param {(detail: any) => unknown} listener
 */
export function on(type, listener) {
  client.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * Nothing is queued while offline: five impatient clicks on Turn must not become five turns later.
 * @param {Frame} frame
 */
export function request(frame) {
  return client.status === "online" ? client.request(frame) : Promise.reject(failure("offline", t.notSent));
}

/** @param {...(string | false | undefined)} words the parts of a line; empty ones are left out */
export function say(...words) {
  return request({ type: "say", text: words.filter(Boolean).join(" ") });
}

/** @returns {Seat[]} */
export function seats() {
  return client.state?.gm?.seats ?? [];
}

/** The players, for a list to choose from. */
export function seatChoices() {
  return seats().map((seat) => ({ value: mention(seat), label: seat.name }));
}

/**
 * How a line names a seat, whatever the player is called.
 * @param {{id: string}} seat
 */
export function mention(seat) {
  return quote(`@${seat.id}`);
}
