/** A stand-in for the GURPS Game Aid, with its leaks: "release" is 0.18, and "1.0" is its alpha. */

/* global GURPS */

import { classes } from "./core.mjs";
import { html } from "./windows.mjs";

class ModifierBucket {
  modifierStack = { modifierList: [], AUTO_EMPTY: true };

  addModifier(mod, desc, _list, tagged = false) {
    const list = this.modifierStack.modifierList;
    const same = list.find((item) => item.desc === desc);
    if (same) same.modint += Number(mod);
    else list.push({ modint: Number(mod), desc, tagged });
    this.#keep(list);
  }

  applyMods(others) {
    const all = [...others, ...this.modifierStack.modifierList];
    if (this.modifierStack.AUTO_EMPTY) this.#keep([]);
    return all;
  }

  #keep(modifierList) {
    this.modifierStack.modifierList = modifierList;
    game.user.setFlag("gurps", "modifierstack", { modifierList });
  }
}

/** The roller, which no module can reach. It tells every tab, and only then asks whether the roll is blind. */
async function doRoll(thing, target, { blindroll } = {}) {
  const bonus = GURPS.ModifierBucket.applyMods([]).reduce((sum, item) => sum + item.modint, 0);
  const chatdata = { thing, finaltarget: target + bonus, rtotal: 10 };
  if (target) game.socket.emit("system.gurps", { type: "setLastTargetedRoll", chatdata });
  await ChatMessage.create({ content: `The Game Aid rolled ${thing}`, blind: blindroll });
  return true;
}

const rowsOf = (list) => Object.values(list ?? {}).flatMap((row) => [row, ...rowsOf(row.contains)]);
const named = (list, name) => rowsOf(list).find((row) => row.name === name);
const at = (system, path) => path.split(".").reduce((value, key) => value[key], system);

/**
 * @param level finds the number to roll against
 * @param calculates whether it is asked only for that number: some read the argument's flag, and some the action's
 */
const targeted = (level, calculates) => (click) => {
  const target = parseInt(level(click.actor.system, click.action)) + (parseInt(click.action.mod) || 0);
  return calculates(click) ? { target, thing: click.action.name } : doRoll(click.action.name, target, click.action);
};
const weapon = (field) => targeted(
  (system, { name }) => named(system.melee, name)[field], ({ action }) => action.calcOnly);

function rollers(version) {
  const attribute = targeted((system, { path }) => at(system, path), (click) => click.calcOnly);
  const skill = targeted((system, { name }) => named(system.skills, name).level, (click) => click.calcOnly);
  const ofItsKind = (roller) => version === "release" ? async (click) => roller(click) : roller;
  return {
    "attribute": ofItsKind(attribute),
    "skill-spell": ofItsKind(skill),
    "attack": ofItsKind(weapon("level")),
    "weapon-parry": weapon("parry"),
    "weapon-block": weapon("block"),
    "controlroll": ({ action }) => doRoll(action.desc, action.target, action),
    "roll": ({ action }) => doRoll(action.formula, 0, action),
    "derivedroll": ({ action }) => doRoll(action.derivedformula, 0, action),
  };
}

/** Takes a parsed formula. Of a chain of skills it rolls the best, and awaits only a function declared async. */
async function performAction(action, actor, event) {
  if (action.next) {
    const levels = [];
    for (const each of [action, action.next]) {
      const roller = GURPS.actionFuncs[each.type];
      const found = roller({ action: each, actor, event, calcOnly: true });
      levels.push((roller.constructor.name === "AsyncFunction" ? await found : found).target);
    }
    if (!levels.every(Number.isInteger)) throw new Error("No viable skill");
    if (levels[1] > levels[0]) action = action.next;
  }
  return GURPS.actionFuncs[action.type]({ action, actor, event, calcOnly: action.calcOnly });
}

/** A click on a sheet goes by one of two routes, and neither passes `GURPS.performAction`. */
async function handleRoll(event, actor) {
  const { dataset, innerText } = event.currentTarget;
  if ("path" in dataset) return doRoll(dataset.otf, parseInt(innerText));
  return performAction({ type: "skill-spell", name: dataset.name }, actor, event);
}

function openSheet(actor) {
  const cells = [
    ...["hearing", "frightcheck"].map((path) => `data-path="${path}" data-otf="${path}">${actor.system[path]}`),
    ...rowsOf(actor.system.skills).map(({ name, level }) => `data-key data-otf="S:${name}" data-name="${name}">${level}`),
  ];
  for (const cell of cells) {
    const element = document.querySelector("#controls").appendChild(html(`<b class="rollable" ${cell}</b>`));
    element.onclick = (event) => GURPS.handleRoll(event, actor, {});
  }
}

/** In 1.0 a row is an object of a class, whose fields no copying finds. */
const withGetters = (list) => list && Object.fromEntries(Object.entries(list).map(([key, row]) => [
  key, Object.create({ ...row, contains: withGetters(row.contains), collapsed: withGetters(row.collapsed) }),
]));

/** An item's bonus is in no update of its actor. */
function prepare(stored, version) {
  const bonus = game.items.contents.reduce((sum, item) => sum + item.hearing, 0);
  const system = { ...stored, hearing: (stored.hearing ?? 0) + bonus };
  if (version !== "1.0") return system;
  for (const list of ["ads", "skills", "spells", "melee", "ranged"]) system[list] = withGetters(system[list]);
  return Object.create(system);
}

export function installGameAid(version) {
  classes.Actor.prepare = (stored) => prepare(stored, version);
  const actionFuncs = rollers(version);
  globalThis.GURPS = { ModifierBucket: new ModifierBucket(), actionFuncs, performAction, handleRoll, openSheet };
  if (version === "unknown") delete GURPS.actionFuncs["weapon-block"];
  game.settings.register("gurps", "shift-click-blind", { scope: "world", default: false });
  Hooks.once("init", () => {
    // It takes any message with a command of its own on any line, and posts the other lines in public.
    Hooks.on("chatMessage", (_log, message) => {
      const lines = message.replaceAll("<p>", "").split(/<\/p>|\n/);
      const command = /[!/?]help|^\/(sel|man|mod|hp)/i;
      if (!lines.some((line) => command.test(line))) return true;
      for (const content of lines) if (content && !command.test(content)) ChatMessage.create({ content });
      return false;
    });
    Hooks.on("preCreateChatMessage", (source) => {
      source.content = source.content.replace(/\[([^[\]]+)\]/g, "<span class=\"gurpslink\">$1</span>");
    });
  });
}
