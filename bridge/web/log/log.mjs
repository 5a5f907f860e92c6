/** The log, newest first, with its earlier pages and its search. */

import { markStruck, renderCard } from "../../../vtt_module/scripts/shared/card.mjs";
import { actOnCard, complain } from "../app/actions.mjs";
import { button, hint, input } from "../controls/controls.mjs";
import { fill, h, whenPaused } from "../controls/dom.mjs";
import { encounterBanner, pinEncounter, unpinEncounter } from "../clock/encounter.mjs";
import { icon } from "../controls/icons.mjs";
import { t } from "../app/language.mjs";
import { announce, callAttention, closable } from "../app/notices.mjs";
import { showPane } from "../app/panes.mjs";
import { client, on, request } from "../app/session.mjs";

/** @import { Entry } from "../../../vtt_module/scripts/shared/frames.d.ts" */
/** @import { Child } from "../controls/dom.mjs" */

/** A shorter replay is the whole log. */
const FULL_REPLAY = 100;
const ANNOUNCED_LETTERS = 400;

/** The newest card, for a window too narrow to show the log beside the pane in use. */
export const peek = h("div", { class: "peek" });
// It gives its room back once the user has moved on.
document.addEventListener("input", () => fill(peek));
document.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest(".tabs") && fill(peek));

/** @param {Entry} entry */
function draw(entry) {
  return renderCard(entry, { onAction: actOnCard });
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

  /**
   * The service searches a long log a stretch at a time, so a page may be empty and yet not the last.
   * @param {() => boolean} [isWanted]
   */
  async load(isWanted = () => this.element.isConnected) {
    const { before, search } = this;
    const { log = [], next } = await request({ type: "history", before, search });
    if (before !== this.before) return;
    this.cards.append(...log.map(draw).reverse());
    this.before = next ?? "";
    this.older.hidden = !next;
    if (next && !log.length && isWanted()) await this.load(isWanted);
  }

  /** @param {Entry} entry */
  add(entry) {
    const card = draw(entry);
    this.cards.prepend(card);
    this.before ??= entry.id;
    if (client.status !== "online" && this.before && this.cards.children.length >= FULL_REPLAY) {
      this.older.hidden = false;
    }
    return card;
  }
}

/**
 * @param {Child} tools shown beside the search
 * @param {Child} intro shown above the cards
 */
export function logView(tools, intro) {
  let live = new Feed();
  let isOldNews = true;
  const shown = h("div", {}, live.element);
  const scroller = h("div", { "class": "log", "tabindex": 0, "role": "group", "aria-label": t.entries }, intro, shown);
  const search = input({ "type": "search", "placeholder": t.search, "aria-label": t.searchLog });
  live.cards.dataset.empty = t.emptyLog;

  const find = whenPaused(async (isLatest) => {
    const words = search.value.trim();
    if (!words) return fill(shown, live.element);
    const feed = new Feed(words);
    fill(shown, hint(t.searching));
    const trouble = await feed.load(() => isLatest() && Boolean(search.value)).catch((error) => error.message);
    if (!isLatest() || !search.value) return;
    fill(shown, feed.cards.children.length ? feed.element : hint(trouble ?? t.nothingFound));
  });
  search.addEventListener("input", find);

  /** @param {HTMLElement} card */
  function bringIntoView(card) {
    search.value = "";
    if (!live.element.isConnected) fill(shown, live.element);
    card.scrollIntoView({ block: card.offsetHeight > scroller.clientHeight ? "start" : "nearest" });
  }

  on("synced", () => isOldNews = false);
  on("reset", () => {
    live = new Feed();
    isOldNews = true;
    fill(encounterBanner);
    find();
  });
  on("entry", (/** @type {Entry} */ entry) => {
    const card = live.add(entry);
    for (const cards of [live.cards, shown, peek]) markStruck(cards, entry.strikes);
    unpinEncounter(entry.strikes);
    if (isOldNews) return;
    const urgent = entry.card.tone === "alert" && !entry.struck;
    if (urgent) {
      callAttention();
      pinEncounter(entry, card, () => {
        showPane("log");
        bringIntoView(card);
      });
    }
    if (urgent || isOwn(entry)) bringIntoView(card);
    if (client.status === "online") present(entry, urgent);
  });
  return h("div", { class: "log-view" },
    h("div", { class: "log-tools" }, tools, h("label", { class: "search" }, icon("search"), search)), scroller);
}

/** @param {Entry} entry */
function isOwn({ role, by }) {
  return role === client.welcome?.role && (role === "gm" || by === client.welcome.name);
}

/**
 * @param {Entry} entry a live one
 * @param {boolean} urgent
 */
function present(entry, urgent) {
  announce(`${entry.text.slice(0, ANNOUNCED_LETTERS)} ${entry.card.seen ?? ""}`);
  // An encounter has its banner, and a player's request its prompt.
  const isShown = urgent || (entry.kind === "request" && client.welcome?.role !== "gm");
  if (isShown || !document.body.classList.contains("log-hidden")) fill(peek);
  else fill(peek, closable("", h("div", { class: "cards", tabindex: 0 }, draw(entry))));
}
