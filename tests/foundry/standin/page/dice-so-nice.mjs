/** A stand-in for Dice So Nice, with its leak. */

export function installDiceSoNice() {
  const shown = [];
  game.socket.on("module.dice-so-nice", (faces) => shown.push(faces));
  Hooks.on("createChatMessage", (message) => message.rolls?.length && shown.push(message.rolls));
  game.dice3d = {
    shown,
    /** The user's setting for whose dice are shown, which only `showForRoll` reads. */
    visibility: "all",
    showForRoll(roll, user, synchronize) {
      if (this.visibility === "mine" && user !== game.user) return Promise.resolve(false);
      return this.show({ throws: [{ dice: roll.dice.flatMap((die) => die.results) }] }, user, synchronize);
    },
    show({ throws: [{ dice }] }, _user, synchronize) {
      shown.push(dice.map((die) => die.result));
      if (synchronize) game.socket.emit("module.dice-so-nice", shown.at(-1));
      // In a hidden tab the animation never ends.
      return new Promise(() => {});
    },
  };
}
