/** Backups, and the log as a file. */

import { choicesOf, hint, labelled, select } from "../controls/controls.mjs";
import { fill, h } from "../controls/dom.mjs";
import { lang } from "../app/language.mjs";
import { request, seats } from "../app/session.mjs";
import { download } from "./download.mjs";
import { t } from "./labels.mjs";
import { following, task, topic } from "./parts.mjs";

const MOMENT = new Intl.DateTimeFormat(lang, { dateStyle: "long", timeStyle: "short" });

export function backupsPage() {
  return h("div", { class: "topics" }, backups(), log());
}

function backups() {
  const last = h("p", { role: "status" });
  const trouble = h("p", { class: "problem" });
  const where = hint("");
  const element = topic(t.backups, last, trouble, where, hint(t.keepOneElsewhere), h("div", { class: "tasks" },
    task(t.backUp, async () => void await request({ type: "back_up" })),
    task(t.downloadBackup, (progress) => download({ what: "backup" }, progress))));
  return following(element, (campaign) => {
    const { last: made, folder, problem } = campaign.backups;
    fill(last, made ? t.lastBackup(MOMENT.format(new Date(made))) : t.noBackup);
    fill(trouble, problem);
    fill(where, t.backupsHint(folder));
  });
}

function log() {
  const whose = select([{ value: "", label: t.mine }, ...seats().map(({ id, name }) => ({ value: id, label: name }))]);
  const format = select(choicesOf(t.formats));
  /** @param {(text: string) => void} progress */
  const save = (progress) => download({ what: format.value === "csv" ? "csv" : "markdown", player: whose.value || undefined }, progress);
  return topic(t.log, task(t.downloadLog, save, labelled(t.whose, whose), labelled(t.format, format)));
}
