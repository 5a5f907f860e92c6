/** A self-control roll, picked from the character's sheet. */

import { selectedCharacters } from "./actors.mjs";
import { characters } from "./connection.mjs";
import { characterName, play, request, show } from "./say.mjs";
import { Panel, button, el, notify, t } from "./widgets.mjs";

/** A player's own characters, and the GM's selected tokens. */
async function sheets() {
  if (!game.user.isGM) return characters?.sheets ?? [];
  const ids = new Set(await selectedCharacters());
  const answers = await Promise.all([...ids].map((character) => request({ type: "sheet", character })));
  return answers.flatMap(({ sheet }) => sheet ?? []);
}

export async function pickDisadvantage() {
  const picker = new Panel("control", { width: 320 });
  for (const { name, sections } of await sheets().catch(() => [])) {
    const rows = sections.find(({ kind }) => kind === "controls")?.rows ?? [];
    if (rows.length) picker.body.append(el("strong", {}, name));
    picker.body.append(...rows.map(({ name, level, line, detail }) => {
      if (!line) return el("p", {}, `${name}: ${detail}`);
      return button(`${name} (${level})`, () => {
        picker.close({ animate: false });
        return show(name, play(line, game.user.isGM ? undefined : characterName()));
      });
    }));
  }
  if (picker.body.children.length) picker.open();
  else notify("warn", t("control.none"));
}
