/** Windows and notifications. */

export const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll("&#60;", "&lt;");

export function html(text) {
  return Object.assign(document.createElement("div"), { innerHTML: text }).firstElementChild;
}

/** A notification's text is HTML. */
export const notifications = Object.fromEntries(["info", "warn", "error"].map((level) => [
  level,
  (text) => document.querySelector("#notifications").append(html(`<li class="${level}">${text}</li>`)),
]));

/** As in Foundry, rendering and closing are asynchronous and take turns, and a closed window's frame is dropped. */
export class ApplicationV2 {
  #turn = Promise.resolve();
  element = null;

  constructor(options) { this.options = structuredClone(options); }
  get rendered() { return Boolean(this.element); }

  render(options) {
    return this.#turn = this.#turn.then(async () => {
      if (!this.element && !(options === true || options?.force)) return;
      const result = await this._renderHTML({}, options);
      this.element ??= this.#frame();
      this._replaceHTML(result, this.element.querySelector(".window-content"), options);
      if (!this.element.isConnected) document.body.append(this.element);
    });
  }

  close() {
    return this.#turn = this.#turn.then(() => {
      this.element?.remove();
      this.element = null;
    });
  }

  #frame() {
    const { id, classes, window: { title }, position } = this.options;
    const frame = html(`<div id="${id}" class="application ${classes.join(" ")}">
      <header class="window-header">${game.i18n.localize(title)}<a class="close">×</a></header>
      <section class="window-content"></section></div>`);
    const { width, height = 200 } = position;
    const box = { top: (innerHeight - height) / 2, left: (innerWidth - width) / 2, ...position };
    for (const [side, pixels] of Object.entries(box)) frame.style[side] = `${pixels}px`;
    frame.querySelector(".close").onclick = () => this.close();
    return frame;
  }
}
