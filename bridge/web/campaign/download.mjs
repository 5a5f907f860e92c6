/** Saving a file that the service sends in pieces. */

import { request } from "../app/session.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "./labels.mjs";

/** @import { Download } from "../../../vtt_module/scripts/shared/frames.d.ts" */

const KEPT_MS = 60_000;

/**
 * @param {Pick<Download, "what" | "player">} wanted
 * @param {(text: string) => void} progress
 * @returns {Promise<string>} what to tell the GM
 */
export async function download(wanted, progress) {
  const first = await request({ type: "download", ...wanted });
  const pieces = [];
  let received = 0;
  for (let done = first; done.file; done = await request({ type: "download_more", next: done.next })) {
    const bytes = Uint8Array.from(atob(done.file.data), (letter) => letter.charCodeAt(0));
    pieces.push(bytes);
    received += bytes.length;
    if (!done.next) break;
    progress(`${Math.floor(100 * received / done.file.size)}%`);
  }
  const name = first.file?.name ?? "";
  const address = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS);
  return [t.downloaded(name), first.text].filter(Boolean).join(" ");
}
