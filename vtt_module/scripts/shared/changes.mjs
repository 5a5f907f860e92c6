/** Applying a `changes` frame. The state is never changed in place, and all that is untouched keeps its identity. */

/** @import { Changes, State } from "./frames.d.ts" */
/** @typedef {{id: string}} Item */
/** @typedef {{[key: string]: unknown}} Part */

/**
 * @param {State} state
 * @param {Changes} changes
 * @returns {State}
 */
export function applyChanges(state, { set = {}, put = {}, drop = {} }) {
  let next = /** @type {unknown} */ (state);
  for (const [path, value] of Object.entries(set)) next = replaced(next, path.split("."), () => value);
  for (const path of new Set([...Object.keys(drop), ...Object.keys(put)])) {
    next = replaced(next, path.split("."), (list) => (
      edited(/** @type {Item[]} */ (list ?? []), drop[path] ?? [], /** @type {Item[]} */ (put[path] ?? []))));
  }
  return /** @type {State} */ (next);
}

/**
 * @param {unknown} part
 * @param {string[]} path
 * @param {(old: unknown) => unknown} change null removes the field
 * @returns {Part}
 */
function replaced(part, [key, ...rest], change) {
  const old = /** @type {Part | undefined} */ (part);
  const copy = { ...old };
  copy[key] = rest.length ? replaced(copy[key], rest, change) : change(copy[key]);
  if (copy[key] === null) delete copy[key];
  return copy;
}

/**
 * @param {Item[]} list
 * @param {string[]} dropped
 * @param {Item[]} put
 */
function edited(list, dropped, put) {
  const items = new Map(list.map((item) => [item.id, item]));
  for (const id of dropped) items.delete(id);
  for (const item of put) items.set(item.id, item);
  return [...items.values()];
}
