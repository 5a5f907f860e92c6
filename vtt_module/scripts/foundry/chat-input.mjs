/** Takes `/df` lines out of the chat, however they were typed, before Foundry can post them. */

import { parseLink } from "../client.mjs";
import { pickDisadvantage } from "./disadvantages.mjs";
import { doctor } from "./doctor.mjs";
import { note } from "./history.mjs";
import { saveLink } from "./link-panel.mjs";
import { openLog } from "./log.mjs";
import { characterName, play } from "./say.mjs";
import { link } from "./settings.mjs";
import { notify, plainText, t } from "./widgets.mjs";

/** On a Russian layout the slash is a dot and "df" is "ва"; on an English one "дф" is "lf". */
const PREFIX = /^[^\S\n]*(?:[/\\.!][/\\. ]*(?:df|дф)|[/\\.]+(?:ва|lf)(?!\p{L})|\/ва)[:,]?/gimu;

/**
 * The `chatMessage` hook. Only a plain `false`, returned at once, stops the message.
 * @param {unknown} _log
 * @param {string} message plain text in Foundry 13, and HTML in 14
 * @param {{speaker?: object}} [data]
 */
export function catchCommand(_log, message, data) {
  const text = (message.trimStart().startsWith("<") ? plainText(message) : message).replace(/[\u200B\u2060\uFEFF]/g, "");
  const [before, ...lines] = text.split(PREFIX).map((part) => part.replace(/\s+/g, " ").trim());
  if (lines.length) {
    runAll(before, lines, message, data?.speaker);
    return false;
  }
  const token = link()?.token;
  if (!token || !message.includes(token)) return true;
  notify("warn", t("link.inChat"));
  return false;
}

/**
 * @param {string} before what stood above the first command
 * @param {string[]} lines
 * @param {string} message as Foundry gave it
 * @param {object} [speaker]
 */
async function runAll(before, lines, message, speaker) {
  if (before) note(t("notPosted"), before);
  for (const line of lines) {
    if (!line) openLog();
    else if (/^(doctor|доктор|диагностика)( |$)/i.test(line)) await doctor(message);
    else if (/^https?:/i.test(line) && parseLink(line) && game.user.isGM) await saveLink(line);
    else if (/^(control|самоконтроль|владение собой)$/i.test(line) && pickDisadvantage()) continue;
    else await play(line, characterName(speaker));
  }
}
