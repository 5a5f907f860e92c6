/** Starts the page: finds the seat, connects, and shows the screen for its role. */

import { button, hint } from "../controls/controls.mjs";
import { askForLink, showGate } from "./gate.mjs";
import { lang, t } from "./language.mjs";
import * as playerScreen from "./player-screen.mjs";
import { client, on } from "./session.mjs";
import { applyTheme } from "./settings.mjs";
import { forgetToken, keepToken, token } from "./token.mjs";

/** @param {typeof client.status} status */
function statusChanged(status) {
  if (status === "refused") {
    if (client.refusal?.code === "bad_token") forgetToken();
    askForLink(t.refused, client.refusal?.code === "bad_token" ? t.deadLink : client.refusal?.message);
  } else if (status === "offline" && !client.welcome) {
    showGate(t.connecting, hint(client.refusal?.message ?? t.unreachable));
  }
}

async function showScreen() {
  keepToken(client.welcome?.role ?? "player");
  if (client.welcome?.role !== "gm") return playerScreen.show();
  // The panes must hear every frame, so the connection starts again once they are loaded.
  client.close();
  const screen = await import("./gm-screen.mjs").catch(() => undefined);
  if (!screen) return showGate(t.connecting, hint(t.unreachable), button(t.reload, () => location.reload()));
  screen.show();
  client.connect();
}

function connect() {
  showGate(t.connecting);
  on("status", statusChanged);
  client.addEventListener("welcome", showScreen, { once: true });
  document.addEventListener("visibilitychange", () => client.wake());
  for (const sign of ["focus", "online", "pageshow"]) addEventListener(sign, () => client.wake());
  client.connect();
}

document.documentElement.lang = lang;
applyTheme();
if (token) connect();
else askForLink(t.noLink);
if (parent !== window) parent.postMessage({ rollbridge: "ready" }, "*");
