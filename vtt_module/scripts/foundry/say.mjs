/** Sends lines to the service. */

import { failure } from "../shared/client.mjs";
import { client, reach } from "./connection.mjs";
import { diagnose } from "./diagnosis.mjs";
import { withBucket } from "./game-aid.mjs";
import { note } from "./history.mjs";
import { chatMode } from "./settings.mjs";
import { notify, t } from "./widgets.mjs";

/** @import { Action, Done, Frame } from "../shared/frames.d.ts" */

/** @type {Record<string, string>} The GM sees every roll, so a roll to oneself is private too. */
const VISIBILITY = { gmroll: "private", gm: "private", selfroll: "private", self: "private", blindroll: "blind", blind: "blind" };

/**
 * Refuses while offline: a roll that went off minutes later would be a surprise.
 * @param {Frame} frame
 */
export async function request(frame) {
  if (!await reach()) throw failure("offline", `${t("notSent")} ${await diagnose()}`);
  return client.request(frame);
}

/**
 * The name of the character who speaks, unless it would give away a hidden token.
 * @param {{scene?: string, token?: string, actor?: string, alias?: string}} speaker
 */
export function characterName(speaker = ChatMessage.implementation.getSpeaker()) {
  const hidden = game.user.isGM && game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.hidden;
  return (speaker.actor || speaker.token) && !hidden ? speaker.alias : undefined;
}

/**
 * Show the user what came of a line, unless its entries do.
 * @param {string} line
 * @param {Promise<Done>} answer
 * @returns {Promise<boolean>} whether it was accepted
 */
async function show(line, answer) {
  try {
    const done = await answer;
    const text = done.text ?? done.preview?.text;
    if (text) note(line, text);
    return true;
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    notify("warn", message);
    note(line, message);
    return false;
  }
}

/**
 * A line that the user typed or picked, with their character, chat mode and Modifier Bucket.
 * @param {string} text
 */
export function play(text, speaker = characterName()) {
  // Foundry's default mode is public, so a GM's mode says nothing of what the GM wants shown.
  const visibility = game.user.isGM ? undefined : VISIBILITY[chatMode()];
  return show(text, withBucket((modifiers) => request({ type: "say", text, speaker, visibility, modifiers })));
}

/**
 * A button that the service offered.
 * @param {Action} action
 */
export function press({ label, line }) {
  return show(label, request({ type: "say", text: line, speaker: game.user.isGM ? undefined : characterName() }));
}
