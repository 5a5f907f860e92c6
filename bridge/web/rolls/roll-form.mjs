/** The form for one kind of roll, with its odds. */

import { perform } from "../app/actions.mjs";
import { Audience } from "../controls/audience.mjs";
import { oddsView, percent } from "../controls/chart.mjs";
import { choicesOf, form, hint, labelled, row, select, setChoices } from "../controls/controls.mjs";
import { fill, h, syncList, whenPaused } from "../controls/dom.mjs";
import { firstProblem } from "../controls/validity.mjs";
import { field } from "./fields.mjs";
import { t } from "../app/language.mjs";
import { client, on, say, seatChoices } from "../app/session.mjs";

/** @import { Choice } from "../controls/controls.mjs" */
/** @import { Field, FieldSpec } from "./fields.mjs" */
/**
 * @typedef {{verb: string, title: string, hint?: string, fields: FieldSpec[],
 *   visibilities: Choice[], askable?: boolean}} FormSpec
 */

/**
 * Its event "shown" brings the fields that it has now.
 * @param {FormSpec} spec
 */
export function rollForm(spec) {
  const fields = new FieldRow();
  const audience = new Audience();
  const roller = select([]);
  const [label, chance] = [h("span"), h("small", { "aria-hidden": "true" })];
  const odds = h("div", { "class": "odds-box", "aria-live": "polite" });
  const roll = () => [spec.verb, ...fields.words()];
  const whisper = client.welcome?.role === "gm" && spec.visibilities.length > 1;

  const element = form(submit,
    spec.hint && hint(spec.hint),
    fields.element,
    h("div", { class: "go" }, audience.element,
      row(spec.askable && labelled(t.whoRolls, roller, "unlabelled"), h("button", { class: "primary" }, label, chance))));
  /** @param {string} name */
  const named = (name) => /** @type {HTMLInputElement | null} */ (element.elements.namedItem(name));

  async function submit() {
    await perform(roller.value && `ask ${roller.value}`, audience.words(), ...roll());
    // Real dice count for one roll.
    Object.assign(named("entered") ?? {}, { value: "" });
  }

  const showOdds = whenPaused(async (isLatest) => {
    if (!element.isConnected || element.closest("[hidden].roll-form")) return;
    const [view, share] = await findOdds();
    if (!isLatest()) return;
    fill(chance, share !== undefined && percent(share));
    if (view?.textContent !== odds.textContent) fill(odds, view);
  });

  /** @returns {Promise<[HTMLElement?, number?]>} */
  async function findOdds() {
    if (client.status !== "online" || firstProblem(element) || named("target")?.value === "") return [];
    return say(audience.words(), "odds", ...roll())
      .then((done) => [oddsView(done), done.chance], (error) => [hint(error.message)]);
  }

  let asking = false;
  function refresh() {
    setChoices(roller, rollers());
    asking = Boolean(roller.value);
    audience.offer(asking ? choicesOf(t.answersSeenBy) : spec.visibilities, whisper && !asking);
    if (label.textContent !== (asking ? t.ask : t.roll)) fill(label, asking ? t.ask : t.roll);
    // A player who is asked may give the number, and rolls the dice.
    Object.assign(named("target") ?? {}, { required: !asking, placeholder: asking ? t.theirOwn : "" });
    Object.assign(named("entered") ?? {}, { disabled: asking });
    showOdds();
  }
  /** @param {CustomEvent<FieldSpec[]>} event */
  function shown({ detail }) {
    fields.offer(detail);
    refresh();
  }
  element.addEventListener("input", refresh);
  for (const change of /** @type {const} */ (["state", "tables", "status"])) on(change, refresh);
  return h("div", { "class": "roll-form", "data-verb": spec.verb, shown }, element, odds);
}

/** Fields come and go with the campaign's settings, and the others keep what is in them. */
class FieldRow {
  element = row();
  /** @type {Map<string, Field>} */
  #fields = new Map();

  /** @param {FieldSpec[]} specs */
  offer(specs) {
    this.#fields = new Map(specs.map((spec) => [spec.name, this.#fields.get(spec.name) ?? field(spec)]));
    syncList(this.element, [...this.#fields], ([name]) => name, ([, { element }]) => element);
  }

  words() {
    return [...this.#fields.values()].map(({ words }) => words());
  }
}

function rollers() {
  const players = seatChoices();
  return [
    { value: "", label: t.rollMyself },
    ...players.length > 1 ? [{ value: "all", label: t.everyoneRolls }] : [],
    ...players.map(({ value, label }) => ({ value, label: t.playerRolls(label) })),
  ];
}
