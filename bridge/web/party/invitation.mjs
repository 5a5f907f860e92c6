/** A player's link, and its QR code. */

import { button, hint, input, labelled, row, warnings } from "../controls/controls.mjs";
import { openDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { client, on } from "../app/session.mjs";

/** An invitation's entry says whose it is, and comes before its link. */
let whose = "";
on("entry", ({ kind, card }) => kind === "invite" && (whose = card.headline));

/** @param {import("../../../vtt_module/scripts/shared/frames.d.ts").Done} done of an `invite` */
export function showInvitation({ link, qr }) {
  const address = input({ readonly: true, value: link, focus: () => address.select() });
  const status = h("span", { role: "status" });
  function copy() {
    address.select();
    // Pages on plain http have no navigator.clipboard.
    fill(status, document.execCommand("copy") ? t.copied : t.copyYourself);
  }
  openDialog(t.invitation,
    h("p", {}, whose),
    qr ? h("img", { class: "qr", src: qr, alt: t.qrCode }) : warnings([client.state?.gm?.shared ? t.noNetwork : t.notShared]),
    labelled(t.link, address),
    row(button(t.copy, copy, { look: "primary" }), status),
    hint(t.linkHint));
}
