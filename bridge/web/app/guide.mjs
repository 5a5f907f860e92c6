/** What a new GM might try first. It shows by itself while the log is empty. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { run } from "./actions.mjs";
import { NEXT_TURN } from "../clock/clock.mjs";
import { button } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { openImport } from "../tables/import.mjs";
import { t } from "./language.mjs";
import { closable } from "./notices.mjs";
import { showPane } from "./panes.mjs";
import { invitePlayer } from "../party/players.mjs";
import { client, gmState, on } from "./session.mjs";

const box = h("div", { class: "guide-box" });

export function guide() {
  let isNew = true;
  on("entry", () => isNew = false);
  client.addEventListener("synced", () => isNew && showGuide(), { once: true });
  return box;
}

export function showGuide() {
  const areas = gmState().areas.map((area) => area.name);
  const area = areas.includes(t.starterArea) ? t.starterArea : areas[0];
  /** @type {(words: string[], click: () => unknown) => HTMLElement} */
  const step = ([label, text], click) => h("li", {}, button(label, click, { look: "small" }), h("span", {}, text));
  fill(box, closable("guide", h("div", {}, h("h2", {}, t.guide), h("p", {}, t.guideIntro), h("ol", {},
    area !== undefined && step(t.stepArea(area), () => run("area", quote(area))),
    step(t.stepTurn, () => run(NEXT_TURN)),
    step(t.stepDoor, () => run("door")),
    step(t.stepInvite, invitePlayer),
    step(t.stepImport, openImport)))));
  showPane("log");
  box.scrollIntoView({ block: "nearest" });
}
