/** The GM screen, which is the service's own page: in a window here, or else in a tab of its own. */

import { reach } from "./connection.mjs";
import { isMixedContent } from "./diagnosis.mjs";
import { LinkPanel } from "./link-panel.mjs";
import { openLog } from "./log-window.mjs";
import { link } from "./settings.mjs";
import { Panel, button, el, panels, t } from "./widgets.mjs";

const PATIENCE = 30_000;
const AFTER_LOAD = 2000;

let framingFails = false;

/** @param {string} address */
const openTab = (address) => void open(address, "_blank", "noopener");

/** A player has no screen but the log window. */
export async function openScreen() {
  if (!game.user.isGM) return openLog();
  const service = link();
  if (!service) return void new LinkPanel().open();
  const address = `${service.page}?lang=${game.i18n.lang}#${service.token}`;
  if (framingFails || isMixedContent(service.page)) return openTab(address);
  if (!await reach()) return openLog();
  const size = { width: Math.min(1100, innerWidth - 80), height: Math.min(760, innerHeight - 80) };
  const panel = panels.get("screen") ?? new Panel("screen", size);
  if (!panel.rendered) frame(panel, address);
  await panel.open();
}

/**
 * A browser does not say when it refuses a frame, so the page says when it has started.
 * @param {Panel} screen
 * @param {string} address
 */
function frame(screen, address) {
  const iframe = el("iframe", { src: address, title: t("screen.title"), allow: "clipboard-write; local-network-access" });
  // Not a link, which would show the token under the pointer.
  screen.body.replaceChildren(iframe, button(t("screen.ownTab"), () => openTab(address)));
  let started = false;
  const giveUp = () => {
    if (started || !iframe.isConnected) return;
    framingFails = true;
    // The browser may block a tab that opens so long after the click, so the button stays.
    iframe.replaceWith(el("p", {}, t("screen.refused")));
    openTab(address);
  };
  setTimeout(giveUp, PATIENCE);
  iframe.onload = () => setTimeout(giveUp, AFTER_LOAD);
  addEventListener("message", function heard(event) {
    if (event.source !== iframe.contentWindow || event.data?.rollbridge !== "ready") return;
    started = true;
    removeEventListener("message", heard);
  });
}
