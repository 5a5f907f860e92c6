/** The log, newest first, with its earlier pages and its search. */

import { markStruck, renderCard } from "../../vtt_module/scripts/card.mjs";
import { act, complain } from "./actions.mjs";
import { button, hint, input } from "./controls.mjs";
import { fill, h, whenPaused } from "./dom.mjs";
import { t } from "./language.mjs";
import { announce, callAttention, closable } from "./notices.mjs";
import { client, on, request } from "./session.mjs";

/** @import { Entry } from "../../vtt_module/scripts/frames.d.ts" */
/** @import { Child } from "./dom.mjs" */

/** A shorter replay is the whole log. */
const FULL_REPLAY = 100;
const ANNOUNCED_LETTERS = 400;

/** The newest cards, for a window too narrow to show the log beside the pane in use. */
export const peek = h("div", { class: "peek" });

/** @param {Entry} entry */
function draw(entry) {
  // A request's buttons are in its prompt, which goes once it has been answered.
  return renderCard(entry, entry.kind === "request" ? {} : { onAction: act });
}

/** Cards, and a button that fetches the ones before them. */
class Feed {
  cards = h("div", { class: "cards" });
  older = button(t.older, () => this.load().catch(complain));
  element = h("div", { class: "feed" }, this.cards, this.older);
  /** @type {string | undefined} */
  before;

  /** @param {string} [search] */
  constructor(search) {
    this.search = search;
    this.older.hidden = true;
  }

  async load() {
    const { before, search } = this;
    const { log = [], next } = await request({ type: "history", before, search });
    if (before !== this.before) return;
    this.cards.append(...log.map(draw).reverse());
    this.before = next ?? "";
    this.older.hidden = !next;
  }

  /** @param {Entry} entry */
  add(entry) {
    this.cards.prepend(draw(entry));
    this.before ??= entry.id;
    if (client.status !== "online" && this.before && this.cards.children.length >= FULL_REPLAY) {
      this.older.hidden = false;
    }
  }
}

/**
 * @param {Child} tools shown beside the search
 * @param {Child} intro shown above the cards
 */
export function logView(tools, intro) {
  let live = new Feed();
  const shown = h("div", {}, live.element);
  const scroller = h("div", { "class": "log", "tabindex": 0, "role": "group", "aria-label": t.entries }, intro, shown);
  const search = input({ "type": "search", "placeholder": t.searchLog, "aria-label": t.searchLog });
  live.cards.dataset.empty = t.emptyLog;

  const find = whenPaused(async (isLatest) => {
    const words = search.value.trim();
    const feed = words ? new Feed(words) : live;
    if (words) await feed.load().catch(complain);
    if (isLatest()) fill(shown, words && !feed.cards.children.length ? hint(t.nothingFound) : feed.element);
  });
  search.addEventListener("input", find);

  on("reset", () => {
    live = new Feed();
    find();
  });
  on("entry", (/** @type {Entry} */ entry) => {
    live.add(entry);
    for (const cards of [live.cards, shown, peek]) markStruck(cards, entry.strikes);
    if (client.status !== "online") return;
    present(entry);
    const urgent = entry.card.tone === "alert";
    if (urgent) callAttention();
    if (urgent || isOwn(entry)) scroller.scrollTo({ top: 0 });
    if (search.value && (urgent || isOwn(entry))) {
      search.value = "";
      find();
    }
  });
  return h("div", { class: "log-view" }, h("div", { class: "log-tools" }, tools, search), scroller);
}

/** @param {Entry} entry */
function isOwn({ role, by }) {
  return role === client.welcome?.role && (role === "gm" || by === client.welcome.name);
}

/** @param {Entry} entry a live one */
function present(entry) {
  announce(`${entry.text.slice(0, ANNOUNCED_LETTERS)} ${entry.card.seen ?? ""}`);
  const holdsEncounter = peek.querySelector("[data-rb-tone=alert]:not(.rb-struck)");
  if (!document.body.classList.contains("log-hidden") || entry.kind === "request") fill(peek);
  else if (holdsEncounter && entry.kind !== "time") holdsEncounter.after(draw(entry));
  else fill(peek, closable("", h("div", { class: "cards", tabindex: 0 }, draw(entry))));
}
