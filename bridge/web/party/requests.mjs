/** Open requests: a player's prompts, and the GM's view of who has yet to answer. */

import { actionButtons, perform } from "../app/actions.mjs";
import { form, headed, hint, input, row } from "../controls/controls.mjs";
import { h } from "../controls/dom.mjs";
import { t } from "../app/language.mjs";
import { callAttention } from "../app/notices.mjs";
import { liveList, section } from "../controls/section.mjs";

/** @import { Action, Request } from "../../../vtt_module/scripts/shared/frames.d.ts" */

/**
 * The buttons that answer a request, with a box for the number if the GM gave none.
 * @param {Request} request
 * @param {{id: string, name?: string, actions?: Action[]}} answerer
 */
function answerForm(request, { id, name, actions = [] }) {
  const number = input({
    "type": "number", "name": id, "required": true, "placeholder": t.level, "aria-label": t.level,
  });
  /** @param {string} line */
  const numbered = (line) => (
    request.needs_number ? line.replace(/^answer \S+/, `$& ${Number(number.value)}`) : line);
  const buttons = actions.map(({ label, line }, index) => h("button", {
    name: `${id} ${line}`,
    value: line,
    class: name ? "small" : index === 0 && "primary",
    formnovalidate: !line.startsWith("answer"),
  }, label));
  return form(({ value }) => perform(numbered(value)),
    row(name && h("b", {}, name), h("div", { class: "answers" }, Boolean(request.needs_number) && number, ...buttons)));
}

/** @param {Request} request */
function wording({ text, title }) {
  return headed(text, " · ", title.length);
}

export function prompts() {
  const list = liveList((state) => state.requests, (/** @type {Request} */ request) => {
    callAttention();
    return h("li", { class: "prompt" }, wording(request), answerForm(request, request));
  });
  list.setAttribute("aria-label", t.requests.title);
  return list;
}

export function requestsSection() {
  return section(t.requests, liveList((state) => state.requests, (/** @type {Request} */ request) => (
    h("li", { class: "request" },
      wording(request), row(...actionButtons(request.actions)),
      request.answered?.length > 0 && hint(t.answered(request.answered.join(", "))),
      ...(request.waiting ?? []).map((/** @type {any} */ player) => answerForm(request, player))))));
}
