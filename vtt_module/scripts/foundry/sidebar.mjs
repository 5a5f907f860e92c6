/** The ways in by mouse. The toolbar works only while a scene is on show, so the sidebar has them too. */

import { addSelected } from "./actors.mjs";
import { hasGameAid } from "./game-aid.mjs";
import { openLog } from "./log-window.mjs";
import { openScreen } from "./screen.mjs";
import { ID } from "./settings.mjs";
import { importTables } from "./tables.mjs";
import { button, el, t } from "./widgets.mjs";

const windows = () => [
  ...game.user.isGM ? [{ name: "screen", icon: "fa-solid fa-dungeon", open: openScreen }] : [],
  { name: "log", icon: "fa-solid fa-dice", open: openLog },
];

/**
 * @param {HTMLElement} directory
 * @param {HTMLElement[]} buttons
 */
function addToFooter(directory, buttons) {
  directory.querySelector(".rollbridge-footer")?.remove();
  const added = el("div", { className: "rollbridge-row rollbridge-footer" }, ...buttons);
  (directory.querySelector(".directory-footer") ?? directory).append(added);
}

export function addButtons() {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools ?? {};
    for (const { name, icon, open } of windows()) {
      const tool = { name: `${ID}-${name}`, title: `ROLLBRIDGE.${name}.title`, icon, button: true, onChange: open };
      tools[tool.name] = { ...tool, order: Object.keys(tools).length };
    }
  });
  Hooks.on("renderActorDirectory", (_, html) => {
    const buttons = windows().map(({ name, open }) => button(t(`${name}.title`), open));
    addToFooter(html, game.user.isGM && hasGameAid() ? [...buttons, button(t("tokens.add"), addSelected)] : buttons);
  });
  Hooks.on("renderRollTableDirectory", (_, html) => {
    if (game.user.isGM) addToFooter(html, [button(t("tables.sidebar"), importTables)]);
  });
}
