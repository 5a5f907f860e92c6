/** The page's language, and its own labels in it. The wording of results comes from the service. */

import { en } from "../labels/en.mjs";
import { ru } from "../labels/ru.mjs";
import { recall, remember } from "./storage.mjs";

const wishes = [new URLSearchParams(location.search).get("lang"), recall("lang"), ...navigator.languages];

export const lang = wishes.map((tag) => /^(en|ru)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean) ?? "en";
export const t = inLanguage(en, ru);

/**
 * The labels in the page's language. A label that the Russian lacks is a type error.
 * @template T
 * @param {T} english
 * @param {NoInfer<T>} russian
 */
export function inLanguage(english, russian) {
  return lang === "ru" ? russian : english;
}

/** @param {string} choice */
export function changeLanguage(choice) {
  remember("lang", choice);
  const address = new URL(location.href);
  address.searchParams.set("lang", choice);
  history.replaceState(history.state, "", address);
  location.reload();
}
