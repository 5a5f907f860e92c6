/** Copies the world's RollTables to the service, where they can be secret. */

import { note } from "./history.mjs";
import { request } from "./say.mjs";
import { Panel, button, el, t } from "./widgets.mjs";

/** @type {Panel | undefined} */
let panel;

/**
 * The `renderRollTableDirectory` hook.
 * @param {unknown} _directory
 * @param {HTMLElement} html
 */
export function addImportButton(_directory, html) {
  if (!game.user.isGM || html.querySelector(".rollbridge-import")) return;
  const added = Object.assign(button(t("tables.sidebar"), importTables), { className: "rollbridge-import" });
  (html.querySelector(".directory-footer") ?? html).append(added);
}

/**
 * A table that the service already has is replaced only at a second click.
 * @param {any[]} tables
 */
async function importTables(tables = game.tables.contents, replace = false) {
  if (!tables.length) return note(t("tables.title"), t("tables.none"));
  const lines = [];
  const existing = [];
  let imported = 0;
  for (const table of tables) {
    try {
      const text = JSON.stringify(table.toObject());
      const done = await request({ type: "upload", name: `${fileStem(table.name)}.json`, text, keep: true, replace });
      imported++;
      for (const read of done.tables) lines.push(...(read.warnings ?? []).map((/** @type {string} */ warning) => `${read.name}: ${warning}`));
    } catch (error) {
      const { code, message } = /** @type {any} */ (error);
      if (code === "conflict" && !replace) existing.push(table);
      else lines.push(`${table.name}: ${message}`);
      if (code === "offline") break;
    }
  }
  note(t("tables.title"), [t("tables.done", { imported, total: tables.length }), t("tables.readable"), ...lines].join("\n"));
  if (existing.length) offerToReplace(existing);
}

/** @param {string} name */
const fileStem = (name) => name.replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 80) || "table";

/** @param {any[]} tables */
function offerToReplace(tables) {
  const asking = panel ??= new Panel("tables", { width: 380 });
  const names = tables.map((table) => table.name).join(", ");
  asking.body.replaceChildren(el("p", {}, t("tables.existing", { names })), button(t("tables.replace"), () => {
    asking.close({ animate: false });
    importTables(tables, true);
  }));
  asking.open();
}
