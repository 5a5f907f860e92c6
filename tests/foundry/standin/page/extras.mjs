/** Stand-ins for the GURPS Game Aid and Dice So Nice, with their leaks. */

class ModifierBucket {
  modifierStack = { modifierList: [], AUTO_EMPTY: true };

  addModifier(mod, desc) {
    const list = this.modifierStack.modifierList;
    const same = list.find((item) => item.desc === desc);
    if (same) same.modint += Number(mod);
    else list.push({ modint: Number(mod), desc });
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

export function installGameAid() {
  globalThis.GURPS = {
    ModifierBucket: new ModifierBucket(),
    executeOTF: (text) => game.socket.emit("system.gurps", { type: "setLastTargetedRoll", text }),
  };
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

export function installDiceSoNice() {
  const shown = [];
  game.socket.on("module.dice-so-nice", (faces) => shown.push(faces));
  Hooks.on("createChatMessage", (message) => message.rolls?.length && shown.push(message.rolls));
  game.dice3d = {
    shown,
    show({ throws: [{ dice }] }, _user, synchronize) {
      shown.push(dice.map((die) => die.result));
      if (synchronize) game.socket.emit("module.dice-so-nice", shown.at(-1));
      // In a hidden tab the animation never ends.
      return new Promise(() => {});
    },
  };
}
