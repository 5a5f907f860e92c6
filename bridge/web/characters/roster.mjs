/** The GM's part of the latest `characters` frame. */

import { on } from "../app/session.mjs";

/** @typedef {import("../../../vtt_module/scripts/shared/frames.d.ts").GmCharacters} Roster */
/** @typedef {import("../../../vtt_module/scripts/shared/frames.d.ts").SheetItem["side"]} Side */

/** @type {Roster | undefined} */
export let roster;
on("characters", ({ gm }) => roster = gm);

/** @param {(roster: Roster) => unknown} listener */
export function onRoster(listener) {
  on("characters", ({ gm }) => gm && listener(gm));
}
