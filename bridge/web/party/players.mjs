/** Who has a seat, who is connected, and their links. */

import { quote } from "../../../vtt_module/scripts/shared/client.mjs";
import { perform, run } from "../app/actions.mjs";
import { button, input, labelled, row, submitButton, warnings } from "../controls/controls.mjs";
import { confirmDialog, formDialog } from "../controls/dialog.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { liveList, section } from "../controls/section.mjs";
import { client, mention, seats } from "../app/session.mjs";

export function playersSection() {
  return section(t.players, liveList((state) => state.gm.seats, seatRow), invitePlayer);
}

export function invitePlayer() {
  const name = input({ required: true });
  async function invite() {
    const wanted = name.value.trim();
    // Inviting a name again would cut off the link that its player is using.
    const taken = seats().some((seat) => seat.invited && seat.name.toLowerCase() === wanted.toLowerCase());
    if (taken) throw new Error(t.alreadyInvited(wanted));
    await perform("invite", quote(wanted));
  }
  formDialog(t.players.add, invite,
    row(labelled(t.playerName, name), submitButton(t.invite)), !client.state?.gm?.shared && warnings([t.notShared]));
}

/** @param {import("../app/session.mjs").Seat} seat */
function seatRow(seat) {
  /** @type {(label: string, verb: string, warning: string) => void} */
  const confirm = (label, verb, warning) => (
    confirmDialog(label, () => perform(verb, mention(seat)), h("p", {}, warning)));
  const link = seat.invited
    ? button(t.newLink, () => confirm(t.newLink, "invite", t.newLinkWarning(seat.name)), { look: "small" })
    : button(t.link, () => run("invite", mention(seat)), { look: "small" });
  return h("li", { class: seat.online ? "seat online" : "seat" },
    h("p", {}, h("b", {}, seat.name), " ", h("small", {}, seat.online ? t.online : t.away)),
    row(link, button(t.revoke, () => confirm(t.revoke, "revoke", t.revokeWarning(seat.name)),
      { icon: "close", look: "bare" })));
}
