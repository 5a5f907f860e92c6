/** Takes `/df` lines out of the chat, however they were typed, before Foundry can post them. */

import { addSelected, selectedWords } from "./actors.mjs";
import { pickDisadvantage } from "./disadvantages.mjs";
import { doctor } from "./doctor.mjs";
import { note } from "./history.mjs";
import { saveLink } from "./link-panel.mjs";
import { openLog } from "./log-window.mjs";
import { characterName, play, show } from "./say.mjs";
import { link } from "./settings.mjs";
import { notify, plainText, t } from "./widgets.mjs";

/**
 * On a Russian layout the slash is a dot and "df" is "ва"; on an English one "дф" is "lf". The keys beside the slash
 * count too, and so do swapped letters.
 */
const PREFIX = /^[^\S\n]*(?:[/\\.,!?|][/\\. ]*(?:df|дф)|[/\\.,]+(?:ва|lf|fd|фд|ав)(?!\p{L})|\/ва)[:,]?/gimu;
/** In capitals it is more likely the game's name. */
const NO_SLASH = /^[^\S\n]*(?:df|дф)(?=\s)/gm;
const AUDIENCE = "(?:to|для) \\S+|public|private|blind|secret|outcome|once|открыто|лично|вслепую|тайно|итог|однажды";
/** Who rolls comes first, or after the words that say who sees it. */
const SELECTED = new RegExp(`^((?:(?:${AUDIENCE}) )*)(?:selected|выбранные)(?= |$)`, "i");
const MARKUP = /^\s*<|<(p|br|div)\b/i;
const INVISIBLE = /[\u200B\u2060\uFEFF]/g;

/**
 * The `chatMessage` hook. Only a plain `false`, returned at once, stops the message.
 * @param {unknown} _log
 * @param {string} message plain text in Foundry 13, and HTML in 14
 * @param {{speaker?: ChatMessage.SpeakerData}} [data]
 */
export function catchCommand(_log, message, data) {
  const text = (MARKUP.test(message) ? plainText(message) : message).replace(INVISIBLE, "").replace(NO_SLASH, "/df");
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
 * @param {ChatMessage.SpeakerData} [speaker]
 */
async function runAll(before, lines, message, speaker) {
  if (before) note(t("notPosted"), before);
  const asked = Date.now();
  for (const line of lines) await runLine(line, message, speaker, asked);
}

/**
 * The few lines that the module answers itself; all others go to the service.
 * @param {string} typed
 * @param {string} [message] as Foundry gave it
 * @param {ChatMessage.SpeakerData} [speaker]
 * @param {number} [asked] when it was typed
 * @returns {Promise<boolean>} whether it was accepted
 */
export async function runLine(typed, message = typed, speaker, asked) {
  const line = typed.replace(PREFIX, "").trim();
  if (!line) openLog();
  else if (/^(doctor|доктор|диагностика)( |$)/i.test(line)) await doctor(message);
  else if (/^https?:/i.test(line) && game.user.isGM) return tryLink(line);
  else if (SELECTED.test(line) && game.user.isGM) return forSelected(line, asked);
  else if (/^(control|самоконтроль|владение собой)$/i.test(line)) await pickDisadvantage();
  else return show(line, play(line, characterName(speaker), asked));
  return true;
}

/**
 * @param {string} line
 * @param {number} [asked]
 */
function forSelected(line, asked) {
  if (!line.replace(SELECTED, "")) return addSelected().then(() => true);
  return show(line, selectedWords().then((who) => play(line.replace(SELECTED, `$1${who}`), undefined, asked)));
}

/** @param {string} text */
async function tryLink(text) {
  const problem = await saveLink(text);
  if (problem) note(t("link.title"), problem);
  return !problem;
}
