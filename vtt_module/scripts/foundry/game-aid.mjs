/** Reads the GURPS Game Aid's actors and Modifier Bucket. Its roller tells every tab, so it is never used. */

import { notify, plainText, t } from "./widgets.mjs";

/** @import { Done } from "../shared/frames.d.ts" */

const NEVER_RESISTS = 1;
const CONTROL_NOTE = /\[?(?<!\p{L})(?:CR|Кб|KR|PC):\s*(\d+)[^\]]*\]?/iu;
const CONTROL_SUFFIX = /\((6|9|12|15)\)\s*$/;
const SIDE_EFFECT = /\* *(cost|max)/i;
const REASON_CHARS = 100;

/** Where the sheet keeps the numbers that are not skills, and what a GM calls them. */
const STATS = {
  ST: ["st", "strength", "сл", "сила"],
  DX: ["dx", "dexterity", "лв", "ловкость"],
  IQ: ["iq", "intelligence", "ин", "интеллект"],
  HT: ["ht", "health", "зд", "здоровье"],
  WILL: ["will", "воля"],
  PER: ["per", "perception", "восприятие"],
  hearing: ["hearing", "слух"],
  vision: ["vision", "зрение"],
  tastesmell: ["taste", "smell", "taste/smell", "вкус", "обоняние"],
  touch: ["touch", "осязание"],
  frightcheck: ["fright", "fright check", "страх"],
};

export const hasGameAid = () => game.system.id === "gurps";

/** The selected token's actor, the user's character, or the sheet that was last used. */
export function currentActor() {
  if (!hasGameAid()) return undefined;
  const Message = ChatMessage.implementation;
  return Message.getSpeakerActor(Message.getSpeaker()) ?? globalThis.GURPS?.LastActor;
}

/**
 * A sheet's list, with what is inside its open and folded containers.
 * @param {object} [list]
 * @returns {any[]}
 */
function flatten(list) {
  return Object.values(list ?? {}).flatMap((item) => [item, ...flatten(item.contains), ...flatten(item.collapsed)]);
}

/**
 * The traits that have a self-control number. `number` is undefined for one that can't be resisted.
 * @param {any} actor
 * @returns {{name: string, number?: number}[]}
 */
export function disadvantages(actor) {
  const items = actor?.system.allAdsV2?.map((/** @type {any} */ item) => ({ ...item.system, name: item.name }));
  return (items ?? flatten(actor?.system.ads)).flatMap((/** @type {any} */ trait) => {
    const name = String(trait.name).replace(CONTROL_NOTE, "").replace(CONTROL_SUFFIX, "").trim();
    const written = `${trait.notes} ${trait.name}`.match(CONTROL_NOTE)?.[1];
    const suffix = trait.points < 0 ? String(trait.name).match(CONTROL_SUFFIX)?.[1] : undefined;
    if (trait.cr === NEVER_RESISTS) return [{ name }];
    const number = [trait.cr, written, suffix].map(Number).find((value) => value >= 6 && value <= 15);
    return number ? [{ name, number }] : [];
  });
}

/**
 * The one of these that a GM means, with or without its specialty and tech level.
 * @param {{name: string, number?: number}[]} known
 * @param {string} wanted in lower case
 */
function lookUp(known, wanted) {
  const exact = known.filter(({ name }) => name.toLowerCase() === wanted);
  const loose = known.filter(({ name }) => name.toLowerCase().replace(/\s*(\(|\/tl|\/ту).*/, "") === wanted);
  const found = exact.length ? exact : loose;
  return found.length === 1 ? found[0].number : undefined;
}

/**
 * The current actor's number for a roll that the GM has asked for.
 * @param {string} kind
 * @param {string} label
 * @returns {number | undefined}
 */
export function numberFor(kind, label) {
  const actor = currentActor();
  if (!actor) return undefined;
  const wanted = label.trim().toLowerCase();
  if (kind === "control") return lookUp(disadvantages(actor), wanted);
  const { system } = actor;
  const stat = Object.entries(STATS).find(([, names]) => names.includes(wanted))?.[0];
  if (stat) return Number(system.attributes?.[stat]?.value ?? system[stat]) || undefined;
  const skills = [...flatten(system.skills), ...flatten(system.spells)].filter((skill) => Number(skill.level));
  return lookUp(skills.map((skill) => ({ name: String(skill.name), number: Number(skill.level) })), wanted);
}

/** @param {string} html a bucket item's description */
const reasonOf = (html = "") => plainText(html).replace(/\s+/g, " ").trim().slice(0, REASON_CHARS);

/** @type {Promise<unknown>} The last roll that was offered the bucket. */
let offered = Promise.resolve();

/**
 * Offer the Modifier Bucket to a line, and use it up only if the service took it.
 * @param {(modifiers?: {value: number, reason: string}[]) => Promise<Done>} send
 */
export function withBucket(send) {
  const bucket = hasGameAid() ? globalThis.GURPS?.ModifierBucket : undefined;
  if (!bucket?.modifierStack.modifierList.length) return send();
  // Two quick rolls must not both get it.
  const answer = offered.then(async () => {
    const stack = bucket.modifierStack;
    // Tagged items belong to a click on a sheet. The bucket adds to an item in place when the same reason comes again.
    const taken = new Map(stack.modifierList.filter((item) => !item.tagged).map((item) => [item, item.modint]));
    const reasons = [...taken].map(([{ desc }, value]) => ({ value, reason: reasonOf(desc) }));
    const done = await send(reasons.filter(({ value }) => value));
    if (!done.modifiers_used) return done;
    if ([...taken.keys()].some(({ desc }) => SIDE_EFFECT.test(desc))) notify("warn", t("bucketRules"));
    for (const item of stack.AUTO_EMPTY ? bucket.applyMods([]) : []) {
      const addedSince = item.modint - (taken.get(item) ?? 0);
      if (addedSince || !taken.has(item)) bucket.addModifier(addedSince, item.desc, undefined, item.tagged);
    }
    return done;
  });
  offered = answer.catch(() => {});
  return answer;
}
