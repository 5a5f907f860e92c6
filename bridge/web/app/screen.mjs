/** Puts the GM's screen, or a player's, together. */

import { presses, unansweredPresses } from "../../../vtt_module/scripts/shared/pressing.mjs";
import { areasPane } from "../clock/areas.mjs";
import { clockControls, heldJump } from "../clock/clock.mjs";
import { commandLine } from "../log/command-line.mjs";
import { button } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { encounterBanner } from "../clock/encounter.mjs";
import { guide, showGuide } from "./guide.mjs";
import { t } from "./language.mjs";
import { logView, peek } from "../log/log.mjs";
import { notices } from "./notices.mjs";
import { arrangePanes } from "./panes.mjs";
import { playerStatus } from "../clock/standing.mjs";
import { partyPane } from "../party/party.mjs";
import { quickRolls } from "../rolls/quick-rolls.mjs";
import { prompts } from "../party/requests.mjs";
import { rollPane } from "../rolls/roll-pane.mjs";
import { client, on } from "./session.mjs";
import { openSettings } from "./settings.mjs";
import { tablesPane } from "../tables/tables.mjs";

const PRODUCT = "Rollbridge";

/** @param {boolean} gm */
export function showScreen(gm) {
  const log = [commandLine(), logView(gm && quickRolls(), gm && guide())];
  const { tabs, panes } = arrangePanes(gm
    ? { log, roll: rollPane(), tables: tablesPane(), areas: areasPane(), party: partyPane() }
    : { roll: rollPane(), log });
  notices.prepend(encounterBanner, peek);
  document.body.classList.add("screen", gm ? "gm" : "player");
  fill(document.body, header(gm), h("main", {},
    h("div", { class: "strip" }, ...gm ? [heldJump()] : [prompts(), playerStatus()]), tabs, ...panes, notices));
}

/** @param {boolean} gm */
function header(gm) {
  const name = h("h1");
  const clock = h("p", { class: "clock" });
  on("state", (state) => {
    const title = (gm ? state.gm?.campaign : client.welcome?.name) || PRODUCT;
    if (name.textContent !== title) document.title = title === PRODUCT ? title : `${title} · ${PRODUCT}`;
    fill(name, title);
    fill(clock, state.clock);
  });
  return h("header", {},
    h("div", { class: "bar" },
      h("div", { class: "now" }, name, clock),
      ...gm ? clockControls() : [],
      button(t.settings, () => openSettings(gm && showGuide), { icon: "settings", look: "bare" })),
    connectionBanner());
}

/** Says that the connection is lost, and which presses still wait for their answers. */
function connectionBanner() {
  const banner = h("p", { class: "offline", role: "alert" });
  function show() {
    const waiting = unansweredPresses();
    const words = [t.connectionLost, waiting.length > 0 && t.waitingFor(waiting)].filter(Boolean).join("\n");
    if (client.status === "online") fill(banner);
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
