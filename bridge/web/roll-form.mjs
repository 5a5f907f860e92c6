/** The form for one kind of roll, with its odds. */

import { perform } from "./actions.mjs";
import { oddsView } from "./chart.mjs";
import { choicesOf, form, hint, input, labelled, row, select, setChoices, submitButton } from "./controls.mjs";
import { fill, h, whenPaused } from "./dom.mjs";
import { field } from "./fields.mjs";
import { t } from "./language.mjs";
import { mention, on, say, seats } from "./session.mjs";

/** @import { Choice } from "./controls.mjs" */
/**
 * @typedef {{verb: string, title: string, hint?: string, fields: import("./fields.mjs").FieldSpec[],
 *   visibilities: Choice[], askable?: boolean}} FormSpec
 */

/** A player who is asked to roll always knows of it. */
const ASKED = choicesOf(t.visibilities).filter(({ value }) => value !== "secret");

/** @param {FormSpec} spec */
export function rollForm(spec) {
  const fields = spec.fields.map(field);
  const audience = h("div", { "class": "audience", "role": "radiogroup", "aria-label": t.whoSees });
  const roller = rollerChoice();
  const submit = submitButton(t.roll);
  const odds = h("div", { "aria-live": "polite" });
  const roll = () => [audience.querySelector("input:checked")?.getAttribute("value") ?? "", spec.verb,
    ...fields.map(({ words }) => words())];

  const element = form(() => perform(roller.value && `ask ${roller.value}`, ...roll()),
    spec.hint && hint(spec.hint),
    row(...fields.map((each) => each.element)),
    audience,
    h("div", { class: "row go" }, spec.askable && labelled(t.whoRolls, roller), submit));

  const showOdds = whenPaused(async (isLatest) => {
    if (element.closest("[hidden].roll-form")) return;
    const view = element.querySelector(":invalid")
      ? undefined
      : await say("odds", ...roll()).then(oddsView, (error) => hint(error.message));
    if (isLatest() && view?.textContent !== odds.textContent) fill(odds, view);
  });

  let asking = false;
  function rollerChanged() {
    asking = Boolean(roller.value);
    fill(audience, ...(asking ? ASKED : spec.visibilities).map(visibilityOption));
    fill(submit, asking ? t.ask : t.roll);
    // A player who is asked may give the number.
    for (const { name, required } of spec.fields.filter((each) => each.input === "number")) {
      element.querySelector(`[name="${name}"]`)?.toggleAttribute("required", Boolean(required) && !asking);
    }
  }
  function refresh() {
    if (asking !== Boolean(roller.value)) rollerChanged();
    showOdds();
  }
  rollerChanged();
  element.addEventListener("input", refresh);
  on("state", refresh);
  on("tables", refresh);
  return h("div", { "class": "roll-form", "data-verb": spec.verb, "shown": refresh }, element, odds);
}

function rollerChoice() {
  const choices = () => [
    { value: "", label: t.me },
    ...seats().length > 1 ? [{ value: "all", label: t.everyone }] : [],
    ...seats().map((seat) => ({ value: mention(seat), label: seat.name })),
  ];
  const roller = select(choices());
  on("state", () => setChoices(roller, choices()));
  return roller;
}

/**
 * @param {Choice} choice
 * @param {number} index
 */
function visibilityOption({ value, label }, index) {
  return h("label", { "class": "pill", "data-rb-visibility": value },
    input({ type: "radio", name: "visibility", value, checked: index === 0 }), h("span", {}, label));
}
