/** What came while the page was closed or reloading, and is still news. */

import { client } from "../app/session.mjs";
import { recall, remember } from "../app/storage.mjs";

/** @import { Entry } from "../../../vtt_module/scripts/shared/frames.d.ts" */

const NEWS_MS = 60 * 60 * 1000;

export class Unseen {
  /** @type {Entry[]} */
  #replayed = [];

  /**
   * @param {Entry} entry
   * @param {boolean} isReplayed
   */
  note(entry, isReplayed) {
    if (isReplayed) this.#replayed.push(entry);
    else remember(key(), entry.id);
  }

  /** Call it when a replay is over. On a device that has never had this seat, nothing is news. */
  take() {
    const [entries, last] = [this.#replayed.splice(0), recall(key())];
    if (entries.length || last === undefined) remember(key(), entries.at(-1)?.id ?? "");
    if (last === undefined) return [];
    return entries.slice(entries.findIndex(({ id }) => id === last) + 1)
      .filter(({ time, struck }) => !struck && Date.now() - Date.parse(time) < NEWS_MS);
  }
}

function key() {
  return `seen:${client.welcome?.role}:${client.welcome?.name}`;
}
