/** The GURPS Game Aid's Modifier Bucket. */

import { notify, plainText, t } from "./widgets.mjs";

/** @import { Done } from "../shared/frames.d.ts" */

const SIDE_EFFECT = /\* *(cost|max)/i;
const REASON_CHARS = 100;

export const hasGameAid = () => game.system.id === "gurps";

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
