/** Cards in the chat. The host saves the public ones; all others are drawn in this tab and saved nowhere. */

import { markStruck, redraw, renderCard } from "../shared/card.mjs";
import { entries, onEntry } from "./history.mjs";
import { openLog } from "./log-window.mjs";
import { act } from "./say.mjs";
import { ID } from "./settings.mjs";
import { button, t } from "./widgets.mjs";

/** @import { Entry } from "../shared/frames.d.ts" */
/** @typedef {{postOne(message: object, options: object): Promise<void>}} ChatLog The published types lack this. */

/** @type {WeakSet<object>} */
const unsaved = new WeakSet();

/**
 * Foundry 14 can put the chat in a browser window of its own.
 * @returns {Document[]}
 */
const chatDocuments = () => [...new Set([document, ui.chat.popout?.element?.ownerDocument ?? document])];

/** @param {string} selector */
const inChat = (selector) => chatDocuments().flatMap((root) => [...root.querySelectorAll(selector)]);

/** @param {Entry} entry */
export const drawCard = (entry) => renderCard(entry, { onAction: act });

/**
 * Bring the earlier cards that an entry strikes or updates up to date.
 * @param {ParentNode} root
 * @param {Entry} entry
 */
export function amend(root, { strikes, updates }) {
  markStruck(root, strikes);
  redraw(root, updates, drawCard);
}

export function showCardsInChat() {
  // Foundry clears only the messages that it has saved, and fires no hook if there are none.
  const clear = () => inChat(".rollbridge-local").forEach((card) => card.remove());
  Hooks.on("deleteChatMessage", (message) => game.messages.size || message.flags?.[ID]?.probe || clear());
  const flush = game.messages.flush.bind(game.messages);
  game.messages.flush = () => {
    const answer = flush();
    answer.then((/** @type {unknown} */ agreed) => agreed === false || agreed === null || clear());
    return answer;
  };
  onEntry((entry, arrival) => {
    for (const root of chatDocuments()) amend(root, entry);
    // A saved card can be on screen before its entry is here.
    const saved = inChat(`[data-message-id="${entry.id}"] .rb-card`);
    for (const card of saved) card.replaceWith(drawCard(entry));
    // Old entries stay in the log window, so that a cleared chat stays cleared.
    if (entry.visibility !== "public" && arrival !== "old" && arrival !== "earlier") postLocally(entry);
  });
}

/**
 * Have the chat draw a message that is saved nowhere. It holds nothing of the entry with its id, so a module that
 * copies messages elsewhere gets nothing.
 * @param {string} _id
 * @returns {Promise<Element[]>} where it was drawn
 */
export async function postUnsaved(_id) {
  const about = { _id, author: game.user.id, timestamp: Date.now(), speaker: { alias: "Rollbridge" } };
  const message = new ChatMessage.implementation({ ...about, content: "<div class=\"rb-card\"></div>" });
  unsaved.add(message);
  await /** @type {typeof ui.chat & ChatLog} */ (ui.chat).postOne(message, { notify: true });
  return inChat(`[data-message-id="${_id}"]`);
}

/** @param {Entry} entry */
async function postLocally({ id }) {
  const drawn = game.settings.get(ID, "inChat") ? await postUnsaved(id).catch(() => []) : [];
  if (!drawn.length) openLog();
}

/**
 * The `renderChatMessageHTML` hook: draw this user's own view of the entry, in their language and with their buttons.
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html
 */
export function drawMessage(message, html) {
  const entry = entries.get(message.id ?? "");
  if (unsaved.has(message)) {
    // Foundry's menu and its delete button look for a saved message.
    html.classList.add("rollbridge-local");
    const dismiss = button("×", () => inChat(`[data-message-id="${message.id}"]`).forEach((card) => card.remove()));
    html.querySelector(".message-header")?.remove();
    html.append(Object.assign(dismiss, { className: "rollbridge-dismiss", ariaLabel: t("dismiss") }));
    html.addEventListener("contextmenu", (event) => event.stopPropagation());
  } else if (!message.author?.isGM) {
    // Only the host posts cards, so this one is a player's imitation.
    for (const card of html.querySelectorAll(".rb-card")) card.replaceWith(card.textContent ?? "");
    return;
  }
  if (entry) html.querySelector(".rb-card")?.replaceWith(drawCard(entry));
}
