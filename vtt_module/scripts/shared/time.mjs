/** Times and lengths of time, in the reader's language. */

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]);

/** @type {Map<string, Intl.NumberFormat | Intl.DateTimeFormat>} Making a format costs far more than using it. */
const formats = new Map();

/**
 * @template {Intl.NumberFormat | Intl.DateTimeFormat} Format
 * @param {string} name
 * @param {string} lang
 * @param {(locale: string) => Format} make
 */
function format(name, lang, make) {
  const key = `${lang} ${name}`;
  const own = isRussian(lang) ? "ru" : "en";
  // English follows the device's country, which decides between 9:30 PM and 21:30.
  if (!formats.has(key)) formats.set(key, make(navigator.languages.find((tag) => tag.startsWith(own)) ?? own));
  return /** @type {Format} */ (formats.get(key));
}

/** @param {string} lang */
function isRussian(lang) {
  return lang.startsWith("ru");
}

/**
 * Such as "2 hours 50 minutes".
 * @param {number} seconds
 */
export function lengthOfTime(seconds, lang = document.documentElement.lang) {
  let rest = Math.max(0, seconds);
  return UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest -= count * size;
    if (!count && (size > 1 || seconds > 0)) return [];
    return format(unit, lang, (locale) => new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }))
      .format(count);
  }).join(" ");
}

/**
 * A timer's countdown.
 * @param {number} seconds
 */
export function timeLeft(seconds, lang = document.documentElement.lang) {
  return isRussian(lang) ? `ещё ${lengthOfTime(seconds, lang)}` : `${lengthOfTime(seconds, lang)} left`;
}

/** @param {string} time an entry's */
export function timeOfDay(time, lang = document.documentElement.lang) {
  return format("time", lang, (locale) => new Intl.DateTimeFormat(locale, { timeStyle: "short" })).format(new Date(time));
}

/** @param {string} time an entry's */
export function dayOf(time, lang = document.documentElement.lang) {
  return format("day of", lang, (locale) => new Intl.DateTimeFormat(locale, { dateStyle: "full" })).format(new Date(time));
}
