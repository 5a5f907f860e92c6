/** 3D dice. Each tab animates what the service let it see; synchronising would tell every tab the faces. */

import { onEntry } from "./history.mjs";

const SHAPES = [2, 3, 4, 6, 8, 10, 12, 20];
const MOST_DICE = 30;

/**
 * A Foundry `Roll` that has already fallen.
 * @param {{face: number, sides: number}[]} dice
 */
export function fixedRoll(dice) {
  const fallen = { options: {}, evaluated: true };
  const terms = dice.flatMap(({ face, sides }) => [
    { ...fallen, class: "OperatorTerm", operator: "+" },
    { ...fallen, class: "Die", number: 1, faces: sides, modifiers: [], results: [{ result: face, active: true }] },
  ]).slice(1);
  const formula = dice.map(({ sides }) => `1d${sides}`).join(" + ");
  const total = dice.reduce((sum, { face }) => sum + face, 0);
  // The published types know only dice among a roll's terms.
  return foundry.dice.Roll.fromData(/** @type {never} */ ({ ...fallen, class: "Roll", dice: [], formula, terms, total }));
}

export function animateDice() {
  onEntry(async (entry, arrival) => {
    // The GM saw a revealed roll's dice when they fell.
    if (!game.dice3d || arrival !== "live" || (entry.revealed && game.user.isGM)) return;
    const dice = (entry.card.dice ?? []).filter(({ sides }) => SHAPES.includes(sides)).slice(0, MOST_DICE);
    // Unlike `show`, this obeys each user's choice of whose dice to see.
    if (dice.length) await game.dice3d.showForRoll(fixedRoll(dice), game.users.getName(entry.by) ?? game.user, false);
  });
}
