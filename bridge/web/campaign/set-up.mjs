/** The Foundry module, and the GM's own link. */

import { button, hint, row } from "../controls/controls.mjs";
import { confirmDialog } from "../controls/dialog.mjs";
import { fill, h } from "../controls/dom.mjs";
import { request } from "../app/session.mjs";
import { replaceToken, token } from "../app/token.mjs";
import { download } from "./download.mjs";
import { t } from "./labels.mjs";
import { copyable, following, task, topic } from "./parts.mjs";

export function setUpPage() {
  const folder = hint("");
  const page = h("div", { class: "topics" }, foundry(), ownLink(), folder);
  return following(page, (campaign) => fill(folder, t.folder(campaign.folder)));
}

function foundry() {
  return topic(t.foundry, hint(t.foundryHint), h("div", { class: "tasks" },
    task(t.install, async () => (await request({ type: "install_module" })).text),
    task(t.downloadModule, (progress) => download({ what: "module" }, progress))));
}

/** It is hidden until asked for, since a GM may be sharing their screen. */
function ownLink() {
  const link = copyable(t.link);
  const show = () => link.show(`${new URL(".", location.href)}#${token}`);
  async function rekey() {
    const done = await request({ type: "rekey" });
    if (done.token) replaceToken(done.token);
    show();
  }
  link.show();
  return topic(t.ownLink, hint(t.ownLinkHint), link.element, row(button(t.showLink, show),
    button(t.rekey, () => confirmDialog(t.rekey, rekey, h("p", {}, t.rekeyWarning)))));
}
