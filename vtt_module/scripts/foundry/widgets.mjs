/** Wording, elements and windows. */

import { showSeen } from "../shared/card.mjs";
import { press, release } from "../shared/pressing.mjs";

/** @import { Action } from "../shared/frames.d.ts" */

/**
 * @param {string} key
 * @param {Record<string, string | number | undefined>} [data]
 * @returns {string}
 */
export function t(key, data = {}) {
  return game.i18n.format(`ROLLBRIDGE.${key}`, /** @type {Record<string, string>} */ (data));
}

/**
 * @param {"info" | "warn"} level
 * @param {string} text
 */
export function notify(level, text) {
  ui.notifications[level](foundry.utils.escapeHTML(text), { console: false });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onClick it returns the promise of what it sends, and a double click then sends once
 */
export function button(label, onClick) {
  const element = el("button", { type: "button" }, label);
  element.onclick = () => press(element, onClick);
  return element;
}

/**
 * @param {Action} action
 * @param {(action: Action) => unknown} act
 */
export function actionButton(action, act) {
  const element = button(action.label, () => act(action));
  showSeen(element, action);
  return element;
}

/** @param {(Node | string)[]} children */
export function row(...children) {
  return el("div", { className: "rollbridge-row" }, ...children);
}

/**
 * An input and its button, which Enter presses too.
 * @param {HTMLInputElement} input
 * @param {Omit<Action, "line">} action
 * @param {() => unknown} onSubmit
 */
export function form(input, action, onSubmit) {
  const submit = el("button", { type: "submit" }, action.label);
  showSeen(submit, action);
  input.addEventListener("input", () => release(submit));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    press(submit, onSubmit);
  };
  return el("form", { className: "rollbridge-row", onsubmit }, input, submit);
}

/**
 * An inert copy, in which nothing loads or runs.
 * @param {string} html
 */
export function parseHTML(html) {
  return new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
}

/** @param {string} html */
export function plainText(html) {
  const body = parseHTML(html);
  for (const block of body.querySelectorAll("p, div, br, li, pre, blockquote, td, h1, h2, h3, h4, h5, h6")) {
    block.before("\n");
    block.after("\n");
  }
  return body.textContent ?? "";
}

/** @type {Map<string, Panel>} The latest window of each name. */
export const panels = new Map();

/** A window around `body`, which its owner fills and keeps up to date. It replaces an earlier one of its name. */
export class Panel extends foundry.applications.api.ApplicationV2 {
  body = el("div", { className: "rollbridge-body" });

  /**
   * @param {string} name
   * @param {{width: number, height?: number, top?: number, left?: number}} position
   */
  constructor(name, position) {
    const frame = { title: `ROLLBRIDGE.${name}.title`, resizable: "height" in position };
    super({ id: `rollbridge-${name}`, classes: ["rollbridge"], window: frame, position });
    panels.get(name)?.close({ animate: false });
    panels.set(name, this);
  }

  open() {
    return this.render({ force: true });
  }

  async _renderHTML() {
    return this.body;
  }

  /**
   * @param {HTMLElement} body
   * @param {HTMLElement} content
   */
  _replaceHTML(body, content) {
    // Moving it would reload a frame and lose the focus.
    if (body.parentNode !== content) content.replaceChildren(body);
  }
}

/**
 * A question in a window of its own. Closing it means no.
 * @param {string} name
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} proceed
 */
export function ask(name, question, yes, proceed) {
  const panel = new Panel(name, { width: 400 });
  panel.body.append(el("p", {}, question), button(yes, () => panel.close({ animate: false }).then(proceed)));
  panel.open();
}
