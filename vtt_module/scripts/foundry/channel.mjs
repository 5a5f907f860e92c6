/** Foundry's module socket. Nothing goes out without recipients, and the only sender is the one the server names. */

import { ID } from "./settings.mjs";

const CHANNEL = `module.${ID}`;
/** The close code of a connection that just broke. */
export const DROPPED = 1006;

/** @typedef {{op: string, wire?: string, code?: number, probe?: string, [field: string]: unknown}} Message */

/**
 * @param {string[]} recipients user ids
 * @param {Message} message
 */
export function emit(recipients, message) {
  if (recipients.length) game.socket.emit(CHANNEL, message, { recipients });
}

/** @param {(message: Message, sender: User.Stored) => void} listener */
export function listen(listener) {
  game.socket.on(CHANNEL, (/** @type {Message | null} */ message, /** @type {string} */ senderId) => {
    const sender = game.users.get(senderId);
    if (sender && typeof message?.op === "string") listener(message, sender);
  });
}

/**
 * The ids of the other users who are online and pass a test.
 * @param {(user: User.Stored) => boolean} test
 * @returns {string[]}
 */
export function online(test) {
  const users = game.users.filter((/** @type {User.Stored} */ user) => user.active && user.id !== game.user.id);
  return users.filter(test).map((/** @type {User.Stored} */ user) => user.id);
}

/** One end of one player's connection. Foundry drops messages while it reconnects, so they are numbered. */
export class Wire {
  #sent = 0;
  #received = 0;

  /**
   * @param {string} id
   * @param {string} peer the user at the other end
   */
  constructor(id, peer) {
    this.id = id;
    this.peer = peer;
  }

  /** @param {Message} message */
  send(message) {
    emit([this.peer], { ...message, wire: this.id, n: this.#sent++ });
  }

  /**
   * Whether none was lost before this one.
   * @param {Message} message
   */
  inOrder(message) {
    return message.n === this.#received++;
  }
}
