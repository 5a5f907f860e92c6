/** What the browser remembers. A framed or private window may refuse, and then nothing is remembered. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

// Campaigns behind one proxy share an origin, and differ by path.
const PREFIX = `rollbridge:${new URL(".", location.href).pathname}:`;

/**
 * @param {string} key
 * @param {Place} [place]
 * @returns {any}
 */
export function recall(key, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Place} [place]
 */
export function remember(key, value, place = "localStorage") {
  try {
    window[place].setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    // The page works without its memory.
  }
}
