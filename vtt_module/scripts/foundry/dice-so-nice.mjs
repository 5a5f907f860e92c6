/** 3D dice. Each tab animates what the service let it see; synchronising would tell every tab the faces. */

import { onEntry } from "./history.mjs";

const SHAPES = [2, 3, 4, 6, 8, 10, 12, 20];
const MOST_DICE = 30;

export function animateDice() {
  onEntry(async (entry, arrival) => {
    // The GM saw a revealed roll's dice when they fell.
    if (!game.dice3d || arrival !== "live" || (entry.revealed && game.user.isGM)) return;
    const dice = (entry.card.dice ?? []).filter(({ sides }) => SHAPES.includes(sides)).slice(0, MOST_DICE)
      .map(({ face, sides }) => ({ result: face, resultLabel: face, type: `d${sides}`, vectors: [], options: {} }));
    if (dice.length) await game.dice3d.show({ throws: [{ dice }] }, game.users.getName(entry.by) ?? game.user, false);
  });
}
