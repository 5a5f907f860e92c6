/** Who is awake while the party rests. */

import { perform } from "../app/actions.mjs";
import { t as common } from "../app/language.mjs";
import { gmState, mention } from "../app/session.mjs";
import { hint, labelled, row, select, submitButton } from "../controls/controls.mjs";
import { formDialog, openDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { liveList, section } from "../controls/section.mjs";
import { heroes } from "./fields.mjs";
import { t } from "./labels.mjs";

export function watchesSection() {
  const list = liveList(
    ({ gm }) => gm?.watches.map(({ names }, place) => ({ text: `${t.watch(place + 1)}: ${names.join(", ")}` })) ?? [],
    ({ text }) => h("li", {}, h("p", {}, text)));
  return section(t.watches, list, setWatches);
}

function setWatches() {
  const party = heroes();
  if (!party.length) return void openDialog(t.watches.add, h("p", {}, t.noCharacters));
  const { watches } = gmState();
  const choices = [{ value: "", label: t.sleeps }, ...party.map((_, place) => ({ value: String(place), label: t.watch(place + 1) }))];
  const fields = party.map((character, place) => {
    const kept = watches.length ? watches.findIndex(({ characters }) => characters.includes(character.id)) : place;
    return { character, choice: select(choices, kept < 0 ? "" : String(kept)) };
  });
  function save() {
    const order = choices.slice(1).map(({ value }) => (
      fields.filter(({ choice }) => choice.value === value).map(({ character }) => mention(character)).join(" + ")));
    return perform("watch", order.filter(Boolean).join(", ") || "none");
  }
  formDialog(t.watches.add, save, hint(t.watchesHint),
    row(...fields.map(({ character, choice }) => labelled(character.name, choice))), row(submitButton(common.save)));
}
