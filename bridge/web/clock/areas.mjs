/** The areas, and their editor. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform, run } from "../app/actions.mjs";
import {
  button, byName, checkbox, duration, headed, hint, input, labelled, row, select, setChoices, submitButton,
} from "../controls/controls.mjs";
import { confirmDialog, formDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { liveList, section } from "../controls/section.mjs";
import { client, on, tables } from "../app/session.mjs";

/**
 * @typedef {{name: string, text?: string, every?: number, rest?: number, target?: number, table?: string,
 *   on_noise?: boolean, rounds?: number, here?: boolean}} Area
 */

export function areasPane() {
  const list = liveList(
    ({ gm }) => gm.areas.map((/** @type {Area} */ area) => ({ ...area, here: area.name === gm.area })), areaRow);
  return [section(t.areas, list, () => editArea()), sceneTie()];
}

/** @param {Area} area */
function areaRow(area) {
  const name = quote(area.name);
  const remove = () => confirmDialog(t.remove, () => perform("area remove", name),
    h("p", {}, t.removeAreaWarning(area.name)));
  return h("li", { "class": "area", "aria-current": Boolean(area.here) && "location" },
    headed(area.text ?? "", " — ", area.name.length),
    row(button(area.here ? t.leave : t.enter, () => run("area", area.here ? "none" : name), { look: "small" }),
      button(t.edit, () => editArea(area), { look: "small" }),
      button(t.remove, remove, { look: "small" })));
}

/** @param {Area} [area] none for a new one */
function editArea(area) {
  const name = input({ required: true });
  const every = duration(t.checkEvery, area ? area.every : client.state?.gm?.turn);
  const rest = duration(t.restEvery, area?.rest);
  const target = input({ type: "number", value: area?.target, placeholder: t.usual });
  // An area keeps naming its table while that table's file is missing or broken.
  const missing = area?.table && !tables.some((each) => each.name === area.table) ? [{ name: area.table }] : [];
  const table = select(byName([...missing, ...tables], t.noTable), area?.table ?? "");
  const rounds = input({ type: "number", min: 0, value: area?.rounds || undefined });
  const onNoise = checkbox(t.checkOnNoise, area?.on_noise);

  async function save() {
    const wanted = area?.name ?? name.value.trim();
    /** @param {Area} other */
    const clashes = (other) => other.name.toLowerCase() === wanted.toLowerCase();
    if (!area && client.state?.gm?.areas.some(clashes)) throw new Error(t.areaExists(wanted));
    await perform("area", quote(wanted),
      "every", every.words() || "none",
      rest.words() && `rest ${rest.words()}`,
      target.value && `target ${Number(target.value)}`,
      "table", table.value ? quote(table.value) : "none",
      "noise", onNoise.box.checked ? "on" : "off",
      "rounds", String(Number(rounds.value)));
  }
  formDialog(area?.name ?? t.areas.add, save,
    !area && labelled(t.name, name),
    row(every.element, rest.element),
    row(labelled(t.target, target), labelled(t.monsterTable, table)),
    hint(t.areaHint),
    labelled(t.checkEveryRounds, rounds), onNoise.element,
    row(submitButton(t.save)));
}

/** Foundry's active scene, and the area that it leads to. */
function sceneTie() {
  const label = h("span");
  const area = select([]);
  const element = h("label", { class: "field" }, label, area);
  function show() {
    const { scene, areas = [] } = client.state?.gm ?? {};
    element.hidden = !scene;
    fill(label, scene && t.sceneLeadsTo(scene.name));
    setChoices(area, byName(areas, t.noArea));
    area.value = scene?.area ?? "";
  }
  area.addEventListener("change", () => run("tie", area.value ? quote(area.value) : "none").then(show));
  on("state", show);
  return element;
}
