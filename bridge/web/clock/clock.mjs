/** The GM's controls for game time, noise and the party's area. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { actionButtons, perform, run } from "../app/actions.mjs";
import { button, byName, duration, hint, input, labelled, row, select, setChoices, signed } from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { fill, h, syncList } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { client, on } from "../app/session.mjs";

/** @import { Action, Item } from "../../../vtt_module/scripts/shared/frames.d.ts" */

export const NEXT_TURN = "turn 1 until encounter";

export function clockControls() {
  const undo = button(t.undo, () => client.state?.gm?.can_undo && run("undo"), { icon: "undo", title: t.undoHint });
  on("state", ({ gm }) => undo.setAttribute("aria-disabled", String(!gm.can_undo)));
  return [
    button(t.turn, () => run(NEXT_TURN), { icon: "turn", look: "primary turn", title: t.turnHint }),
    h("div", { class: "moves" },
      button(t.hour, () => run("wait 1 hour until encounter"), { icon: "hour", title: t.hourHint }),
      button(t.rest, () => run("rest"), { icon: "rest", title: t.restHint }),
      button(t.noise, makeNoise, { icon: "noise", title: t.noiseHint }),
      undo,
      button(t.otherTime, passTime, { icon: "more", title: t.passTime })),
    whereabouts(),
  ];
}

function whereabouts() {
  const area = select([]);
  area.setAttribute("aria-label", t.partyArea);
  const outlook = h("p", { class: "outlook" });
  function show() {
    const { areas = [], area: name = "", outlook: words, noise = [] } = client.state?.gm ?? {};
    setChoices(area, byName(areas, t.noArea));
    area.value = name;
    const [next, chance] = words?.split(" · ") ?? [];
    fill(outlook, h("b", {}, next), " ", chance, ...noise.map((/** @type {string} */ text) => h("mark", {}, text)));
  }
  area.addEventListener("change", () => run("area", area.value ? quote(area.value) : "none").then(show));
  on("state", show);
  return h("div", { class: "where" }, area, outlook);
}

function makeNoise() {
  const { noises = [], noise = [] } = client.state?.gm ?? {};
  const amount = input({ type: "number", value: 2 });
  const reason = input();
  /** @param {Action} action */
  const named = ({ label, line }) => h("button", { value: line }, label);
  const own = () => `noise ${signed(amount.value)} ${reason.value.trim() && quote(reason.value)}`;
  const add = h("button", {}, t.add);
  const custom = row(labelled(t.modifier, amount, "short"), labelled(t.reason, reason), add);
  // Enter would press the form's first button, which is a named noise.
  custom.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add.click();
  });
  formDialog(t.noise, (submitter) => perform(submitter.value || own()),
    hint(t.noiseHint), row(...noises.map(named)), custom,
    noise.length > 0 && row(named({ label: t.clearNoise, line: "noise clear" })));
}

function passTime() {
  const length = duration(t.howLong, 1800, true);
  const ways = Object.entries(t.ways).map(([verb, [label, meaning]]) => (
    h("div", { class: "way" }, h("button", { value: verb }, label), hint(meaning))));
  formDialog(t.passTime, ({ value }) => perform(value, length.words(), value === "wait" && "until encounter"),
    length.element, ...ways);
}

/** A long jump of Foundry's time that waits for the GM's word. */
export function heldJump() {
  const box = h("div", { role: "status" });
  /** @param {Item} held */
  const draw = (held) => h("div", { class: "prompt" }, h("p", {}, held.text), row(...actionButtons(held.actions)));
  on("state", ({ gm }) => syncList(box, gm.held ? [gm.held] : [], () => "held", draw));
  return box;
}
