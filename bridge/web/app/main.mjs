/** Starts the page: finds the seat, connects, and shows the screen for its role. */

import { hint } from "../controls/controls.mjs";
import { askForLink, showGate } from "./gate.mjs";
import { lang, t } from "./language.mjs";
import { showScreen } from "./screen.mjs";
import { client, on } from "./session.mjs";
import { applyTheme } from "./settings.mjs";
import { forgetToken, keepToken, token } from "./token.mjs";

/** @param {typeof client.status} status */
function statusChanged(status) {
  if (status === "refused") {
    if (client.refusal?.code === "bad_token") forgetToken();
    askForLink(t.refused, client.refusal?.message);
  } else if (status === "offline" && !client.welcome) {
    showGate(t.connecting, hint(client.refusal?.message ?? t.unreachable));
  }
}

function connect() {
  showGate(t.connecting);
  on("status", statusChanged);
  client.addEventListener("welcome", () => {
    keepToken();
    showScreen(client.welcome?.role === "gm");
  }, { once: true });
  document.addEventListener("visibilitychange", () => client.wake());
  for (const sign of ["focus", "online", "pageshow"]) addEventListener(sign, () => client.wake());
  client.connect();
}

document.documentElement.lang = lang;
applyTheme();
if (token) connect();
else askForLink(t.noLink);
if (parent !== window) parent.postMessage({ rollbridge: "ready" }, "*");
