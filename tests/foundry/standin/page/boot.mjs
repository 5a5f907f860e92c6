/** Builds Foundry's globals, loads the module from its manifest, and runs the start-up hooks. */

import { ChatMessage, chat } from "./chat.mjs";
import { Hooks, collections, randomID, socket } from "./core.mjs";
import { installDiceSoNice } from "./dice-so-nice.mjs";
import { installGameAid } from "./game-aid.mjs";
import { ApplicationV2, escapeHTML, html, notifications } from "./windows.mjs";

const { user, generation, gameAid, manifest } = await socket.connect();
const query = new URLSearchParams(location.search);
const lang = document.documentElement.lang = query.get("lang") ?? "en";
const base = `modules/${manifest.id}/`;
const words = await (await fetch(base + manifest.languages.find((language) => language.lang === lang).path)).json();

const i18n = {
  lang,
  localize: (key) => words[key] ?? reportError(new Error(`No wording for ${key}`)),
  format: (key, data) => i18n.localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
};

const settings = {
  known: new Map(),
  menus: new Map(),
  register: (scope, key, config) => settings.known.set(`${scope}.${key}`, config),
  registerMenu: (scope, key, config) => settings.menus.set(`${scope}.${key}`, config),
  get(scope, key) {
    const id = `${scope}.${key}`;
    const config = settings.known.get(id);
    if (!config) throw new Error(`${id} is not a registered game setting`);
    return (config.scope === "client" ? JSON.parse(localStorage.getItem(id)) : collections.Setting.get(id)?.value) ?? config.default;
  },
  async set(scope, key, value) {
    const _id = `${scope}.${key}`;
    const config = settings.known.get(_id);
    if (config.scope === "client") localStorage.setItem(_id, JSON.stringify(value));
    else await socket.write(collections.Setting.has(_id) ? "update" : "create", "Setting", { _id, value }, { keepId: true });
    config.onChange?.(value);
  },
};
settings.register("core", "time", { scope: "world" });
settings.register("core", "paused", { scope: "world" });
if (generation < 14) settings.register("core", "rollMode", { scope: "client", default: "publicroll" });
else settings.register("core", "messageMode", { scope: "client", default: "public" });

const time = {
  get worldTime() { return settings.get("core", "time"); },
  set: (seconds) => settings.set("core", "time", seconds),
  advance: (seconds) => time.set(time.worldTime + seconds),
};
Hooks.on("updateSetting", ({ id, value }) => id === "core.time" && Hooks.callAll("updateWorldTime", value));

const keybindings = {
  register(_scope, _action, { name, editable: [{ key, modifiers }], onDown }) {
    if (game.ready) throw new Error("Key bindings must be registered during init");
    i18n.localize(name);
    addEventListener("keydown", (event) => {
      const held = modifiers.every((modifier) => event.getModifierState(modifier));
      if (event.code === key && held && !event.target.matches("input, textarea")) onDown();
    });
  },
};

const held = new Set();
addEventListener("keydown", ({ key }) => held.add(key));
addEventListener("keyup", ({ key }) => held.delete(key));

function rollFromData({ terms, total }) {
  if (!terms.every((term, index) => term.evaluated && (term.class === "OperatorTerm") === Boolean(index % 2))) {
    throw new Error("A roll's terms are evaluated, and have operators between them");
  }
  return { total, dice: terms.filter((term) => term.class === "Die") };
}

function debounce(work, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  };
}

Object.assign(globalThis, {
  Hooks,
  ChatMessage,
  canvas: { tokens: { controlled: [] } },
  ui: { chat, notifications },
  foundry: {
    applications: { api: { ApplicationV2 } },
    dice: { Roll: { fromData: rollFromData } },
    helpers: { interaction: { KeyboardManager: { MODIFIER_KEYS: { SHIFT: "Shift" } } } },
    utils: { debounce, escapeHTML, randomID },
  },
  game: {
    get paused() { return settings.get("core", "paused"); },
    togglePause: (paused, { broadcast }) => broadcast && settings.set("core", "paused", paused),
    socket, i18n, settings, time, keybindings,
    keyboard: { isModifierActive: (key) => held.has(key) },
    release: { generation },
    version: `${generation}.350`,
    world: { id: "crypt" },
    system: gameAid ? { id: "gurps", version: "0.18.22" } : { id: "worldbuilding", version: "0.9.0" },
    modules: new Map([[manifest.id, manifest]]),
    get user() { return collections.User.get(user); },
    users: collections.User,
    messages: collections.ChatMessage,
    scenes: collections.Scene,
    combats: collections.Combat,
    tables: collections.RollTable,
    actors: collections.Actor,
    items: collections.Item,
  },
});

if (gameAid) installGameAid(query.get("aid") ?? (generation < 14 ? "release" : "1.0"));
if (query.has("dice")) installDiceSoNice();
for (const { src } of manifest.styles) document.head.append(html(`<link rel="stylesheet" href="${base}${src}">`));
for (const path of manifest.esmodules) await import(`./${base}${path}`);
Hooks.callAll("init");

const controls = { tokens: { tools: {} } };
Hooks.callAll("getSceneControlButtons", controls);
for (const { name, title, onChange } of Object.values(controls.tokens.tools)) {
  const tool = html(`<button data-tool="${name}">${i18n.localize(title)}</button>`);
  // With no scene there is no canvas, and the toolbar does nothing.
  tool.onclick = (event) => game.scenes.active && onChange(event, true);
  document.querySelector("#controls").append(tool);
}
Hooks.callAll("renderActorDirectory", {}, document.querySelector("#actors"));
Hooks.callAll("renderRollTableDirectory", {}, document.querySelector("#tables"));
game.messages.forEach((message) => chat.postOne(message));
game.ready = true;
Hooks.callAll("ready");
