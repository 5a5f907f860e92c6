/** Wires the module to Foundry. */

import { api, announceToMacros } from "./foundry/api.mjs";
import { drawMessage, showCardsInChat } from "./foundry/chat-cards.mjs";
import { catchCommand } from "./foundry/chat-input.mjs";
import { client, connect } from "./foundry/connection.mjs";
import { watchConnection } from "./foundry/diagnosis.mjs";
import { animateDice } from "./foundry/dice-so-nice.mjs";
import { answerProbes } from "./foundry/doctor.mjs";
import { warnOfSheetRolls } from "./foundry/game-aid.mjs";
import { keepHistory } from "./foundry/history.mjs";
import { serveAsHost } from "./foundry/host.mjs";
import { LinkPanel } from "./foundry/link-panel.mjs";
import { keepLog, openLog } from "./foundry/log.mjs";
import { followHost } from "./foundry/pipe-player.mjs";
import { showPrompts } from "./foundry/prompts.mjs";
import { openScreen } from "./foundry/screen.mjs";
import { ID, link, registerSettings } from "./foundry/settings.mjs";
import { addImportButton } from "./foundry/tables.mjs";

// Before "init", so that no system or module sees a secret line first.
Hooks.on("chatMessage", catchCommand);
Hooks.on("renderChatMessageHTML", drawMessage);
Hooks.on("renderRollTableDirectory", addImportButton);

Hooks.once("init", () => {
  registerSettings(connect, LinkPanel);
  game.keybindings.register(ID, "open", {
    name: "ROLLBRIDGE.key",
    editable: [{ key: "KeyG", modifiers: ["Shift"] }],
    onDown: () => {
      openScreen();
      return true;
    },
  });
  game.modules.get(ID).api = api;
});

Hooks.on("getSceneControlButtons", (/** @type {any} */ controls) => {
  const tools = controls.tokens?.tools ?? {};
  /** @type {(name: string, icon: string, onChange: () => void) => void} */
  const add = (name, icon, onChange) => {
    const tool = { name: `${ID}-${name}`, title: `ROLLBRIDGE.${name}.title`, icon, button: true, onChange };
    tools[tool.name] = { ...tool, order: Object.keys(tools).length };
  };
  if (game.user.isGM) add("screen", "fa-solid fa-dungeon", openScreen);
  add("log", "fa-solid fa-dice", openLog);
});

Hooks.once("ready", () => {
  keepHistory();
  keepLog();
  showCardsInChat();
  showPrompts();
  animateDice();
  announceToMacros();
  answerProbes();
  watchConnection();
  if (game.user.isGM) {
    serveAsHost();
    warnOfSheetRolls();
    if (!link()) new LinkPanel().open();
  } else {
    followHost(client);
  }
  connect();
});
