/** A character's latest rolls, which the browser remembers. */

import { recall, remember } from "../app/storage.mjs";

const PLACES = 3;

/**
 * @param {string} character
 * @returns {{line: string, turn: number}[]}
 */
function places(character) {
  return recall(`recent:${character}`) ?? [];
}

/** @param {string} character */
export function recentLines(character) {
  return places(character).map(({ line }) => line);
}

/**
 * A new roll takes the place of the one used longest ago, and no other moves, so a finger finds each where it was.
 * @param {string} character
 * @param {string} line
 */
export function noteRecent(character, line) {
  const all = places(character);
  const turns = all.map(({ turn }) => turn);
  const known = all.findIndex((each) => each.line === line);
  const free = all.length < PLACES ? all.length : turns.indexOf(Math.min(...turns));
  all[known < 0 ? free : known] = { line, turn: Math.max(0, ...turns) + 1 };
  remember(`recent:${character}`, all);
}
