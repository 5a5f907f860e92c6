/** The frame that the GM's screen and a player's share: the top bar, the strip under it, the panes and the notices. */

import { presses, unansweredPresses } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { alerts } from "../clock/alerts.mjs";
import { button } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { icon } from "../controls/icons.mjs";
import { t } from "./language.mjs";
import { peek } from "../log/peek.mjs";
import { notices } from "./notices.mjs";
import { arrangePanes } from "./panes.mjs";
import { client, on } from "./session.mjs";
import { openSettings } from "./settings.mjs";

const PRODUCT = "Rollbridge";

/**
 * @param {object} parts
 * @param {Parameters<typeof arrangePanes>[0]} parts.panes
 * @param {HTMLElement[]} parts.strip
 * @param {HTMLElement[]} [parts.bar] controls beside the clock
 * @param {HTMLElement[]} [parts.corner] buttons beside the one for settings
 * @param {() => void} [parts.showGuide]
 */
export function showScreen({ panes: contents, strip, bar = [], corner = [], showGuide }) {
  const { tabs, panes } = arrangePanes(contents);
  const settings = button(t.settings, () => openSettings(showGuide), { icon: "settings", look: "bare" });
  notices.prepend(alerts, peek);
  document.body.classList.add("screen", client.welcome?.role ?? "player");
  fill(document.body,
    h("header", {},
      h("div", { class: "bar" }, now(), ...bar, h("div", { class: "corner" }, ...corner, settings)), connectionBanner()),
    h("main", {}, h("div", { class: "strip" }, ...strip), tabs, ...panes, notices));
}

function now() {
  const name = h("h1");
  const clock = h("p", { class: "clock" });
  const sky = h("span", { class: "sky", role: "img" });
  on("state", (state) => {
    const title = (state.gm ? state.gm.campaign : client.welcome?.name) || PRODUCT;
    if (name.textContent !== title) document.title = title === PRODUCT ? title : `${title} · ${PRODUCT}`;
    fill(name, title);
    fill(clock, state.clock);
    fill(sky, icon(state.night ? "rest" : "sun"));
    sky.title = sky.ariaLabel = state.night ? t.night : t.daytime;
  });
  return h("div", { class: "now" }, name, clock, sky);
}

/** Says that the connection is lost, and which presses still wait for their answers. */
function connectionBanner() {
  const banner = h("p", { class: "offline", role: "alert" });
  function show() {
    const waiting = unansweredPresses();
    const words = [t.connectionLost, waiting.length > 0 && t.waitingFor(waiting)].filter(Boolean).join("\n");
    if (client.status === "online" || !client.state) fill(banner);
    else if (banner.textContent !== words) fill(banner, words);
  }
  presses.addEventListener("change", () => banner.textContent && show());
  on("status", (status) => {
    document.body.dataset.status = status;
    show();
    if (status !== "online") return;
    for (const stale of document.querySelectorAll("[data-code=offline]")) {
      if (stale.matches(".toast")) stale.remove();
      else fill(stale);
    }
  });
  return banner;
}
