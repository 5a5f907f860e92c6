/** A self-control roll, picked from the character's sheet. */

import { quote } from "../shared/client.mjs";
import { currentActor, disadvantages } from "./game-aid.mjs";
import { characterName, play } from "./say.mjs";
import { Panel, button, el, t } from "./widgets.mjs";

/** @type {Panel | undefined} */
let panel;

/** @returns {boolean} whether there was anything to pick from */
export function pickDisadvantage() {
  const actor = currentActor();
  const traits = disadvantages(actor);
  if (!traits.length) return false;
  const picker = panel ??= new Panel("control", { width: 320 });
  const speaker = characterName() ?? (game.user.isGM ? undefined : actor.name);
  picker.body.replaceChildren(el("strong", {}, actor.name), ...traits.map(({ name, number }) => {
    if (!number) return el("p", {}, t("control.never", { name }));
    return button(`${name} (${number})`, () => {
      picker.close({ animate: false });
      play(`control ${number} ${quote(name)}`, speaker);
    });
  }));
  picker.open();
  return true;
}
