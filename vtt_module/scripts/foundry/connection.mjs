/** This tab's one client: straight to the service for a GM, and through the host's tab for a player. */

import { Client } from "../shared/client.mjs";
import { PipedSocket } from "./pipe-player.mjs";
import { link } from "./settings.mjs";

export const client = new Client({
  open: () => game.user.isGM ? new WebSocket(link()?.ws ?? "") : new PipedSocket(),
  // Read anew for each connection, since the link can change.
  hello: {
    get token() { return link()?.token; },
    get lang() { return ["en", "ru"].find((lang) => game.i18n.lang.startsWith(lang)); },
    get foundry() { return { world: game.world.id }; },
  },
  health: () => link()?.page.concat("healthz"),
});
document.addEventListener("visibilitychange", () => client.wake());

/** @type {import("../shared/frames.d.ts").Characters | undefined} What this user may see of them. */
export let characters;
client.on("characters", (frame) => (characters = frame));

/** Whether the GM has pasted a player's invitation. */
export const hasPlayersLink = () => Boolean(link()) && client.welcome?.role === "player";
client.on("welcome", () => hasPlayersLink() && client.close());

/** Start afresh, with the link as it is now. */
export function connect() {
  client.close();
  client.welcome = undefined;
  if (link() || !game.user.isGM) client.connect();
}

/**
 * Try once, now, unless already online.
 * @returns {Promise<boolean>} whether it is online
 */
export async function reach() {
  if (client.status !== "online" && (link() || !game.user.isGM)) client.connect();
  while (client.status === "connecting") {
    await new Promise((resolve) => client.addEventListener("status", resolve, { once: true }));
  }
  return client.status === "online";
}
