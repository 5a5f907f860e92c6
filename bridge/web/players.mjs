/** Who has a seat, who is connected, and their links. */

import { quote } from "../../vtt_module/scripts/client.mjs";
import { perform, run } from "./actions.mjs";
import { button, input, labelled, row, submitButton, warnings } from "./controls.mjs";
import { confirmDialog, formDialog } from "./dialog.mjs";
import { h } from "./dom.mjs";
import { t } from "./language.mjs";
import { liveList, section } from "./section.mjs";
import { client, mention, seats } from "./session.mjs";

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

/** @param {import("./session.mjs").Seat} seat */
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
