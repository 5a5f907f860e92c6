/** Setting a condition. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform } from "../app/actions.mjs";
import { t as common } from "../app/language.mjs";
import { gmState, mention } from "../app/session.mjs";
import {
  byName, checkbox, choicesOf, duration, hint, input, labelled, row, select, showSeen, signed, submitButton,
} from "../controls/controls.mjs";
import { formDialog } from "../controls/dialog.mjs";
import { heroes } from "./fields.mjs";
import { t } from "./labels.mjs";

/** @import { Seen } from "../controls/controls.mjs" */

const ON_CARDS = ["will", "success"];

export function addCondition() {
  const reason = input({ required: true, placeholder: t.conditionExample });
  const amount = input({ type: "number", value: -2, required: true });
  const kind = select(choicesOf(t.conditionKinds));
  const where = select(byName(gmState().areas, t.everywhere));
  const whom = select([
    { value: "", label: t.anyone }, { value: "party", label: t.theParty },
    ...heroes().map((character) => ({ value: mention(character), label: character.name })),
  ]);
  const lasts = duration(t.lasts, undefined);
  const only = input({ placeholder: t.onlyExample });
  const secret = checkbox(t.keepSecret);
  const submit = submitButton(common.add, seen());

  /** @returns {Seen} */
  function seen() {
    if (secret.box.checked || !ON_CARDS.includes(kind.value)) return { visibility: "secret" };
    if (whom.selectedIndex > 1) return { visibility: "private", seen: t.playerOf(whom.selectedOptions[0].text) };
    return { visibility: "public", seen: common.seenBy.public };
  }
  function add() {
    const traits = only.value.split(",").map((trait) => trait.trim()).filter(Boolean).map(quote).join(", ");
    return perform(secret.box.checked && "secret", "condition", signed(amount.value), kind.value, quote(reason.value),
      where.value && `in ${quote(where.value)}`, whom.value && `on ${whom.value}`, lasts.words() && `for ${lasts.words()}`,
      traits && `only ${traits}`);
  }
  const dialog = formDialog(t.conditions.add, add,
    row(labelled(common.reason, reason), labelled(common.modifier, amount, "short")),
    labelled(t.appliesTo, kind), row(labelled(t.where, where), labelled(t.onWhom, whom)), lasts.element,
    labelled(t.onlyFor, only), secret.element, hint(t.secretConditionHint), row(submit));
  dialog.addEventListener("input", () => showSeen(submit, seen()));
}
