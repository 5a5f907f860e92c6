/** A connection to the service that survives drops and restarts. It knows nothing of Foundry. */

/** @import { Done, Entry, Frame, Socket, State, Welcome } from "./frames.d.ts" */

export const PROTOCOL = 1;
const FINAL_CODES = [4000, 4001, 4002];
const TOO_BIG = 1009;
const FIRST_DELAY = 250;
const LONGEST_DELAY = 5000;
const QUOTES = ["\"\"", "«»", "“”"];

/**
 * Split a link that `serve` or `invite` printed.
 * @param {string} link
 * @returns {{page: string, ws: string, token: string} | null} null unless it is an http(s) address with a token
 */
export function parseLink(link) {
  const address = link.match(/https?:\/\/[^\s"<>]+#[\w-]+/i)?.[0];
  try {
    const url = new URL(address ?? "");
    const page = url.origin + url.pathname.replace(/\/(index\.html)?$/, "") + "/";
    return { page, ws: page.replace(/^http/, "ws") + "ws", token: url.hash.slice(1) };
  } catch {
    return null;
  }
}

/**
 * Protect any text for use in a line.
 * @param {string} text
 */
export function quote(text) {
  const pair = QUOTES.find((marks) => !text.includes(marks[1]));
  // The service joins quoted pieces that touch.
  return pair ? pair[0] + text + pair[1] : `"${text.replaceAll("\"", "\"«\"»\"")}"`;
}

/** Pages on plain http have no crypto.randomUUID. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * JSON with no half of an emoji in it, which the service could not read.
 * @param {Frame} frame
 */
function encode(frame) {
  return JSON.stringify(frame, (_, value) => typeof value === "string" ? value.replace(/\p{Cs}/gu, "\uFFFD") : value);
}

/**
 * @param {string} code
 * @param {string} message
 */
export function failure(code, message) {
  return Object.assign(new Error(message), { code });
}

/**
 * Every frame is a CustomEvent of its type, with the frame as `detail`. Each entry comes once, and `status` is
 * "online" during its event only if it is live. Two more events: "status", and "reset", which comes before a replay
 * that replaces all earlier entries.
 */
export class Client extends EventTarget {
  /** @type {"connecting" | "online" | "offline" | "refused"} */
  status = "offline";
  /** @type {Welcome | undefined} */
  welcome;
  /** @type {State | undefined} */
  state;
  /** @type {Frame | undefined} The `error` that the last connection ended with, if any. */
  refusal;

  #open;
  #hello;
  /** @type {Socket | undefined} */
  #socket;
  /** @type {Map<string, {text: string, resolve: (done: Done) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Entry[]} */
  #replay = [];
  /** @type {string | undefined} */
  #after;
  #failures = 0;
  #timer = 0;

  /** @param {{open: () => Socket, hello?: object}} options `hello` holds that frame's extra fields */
  constructor({ open, hello = {} }) {
    super();
    this.#open = open;
    this.#hello = hello;
  }

  /** Connect now, even while waiting to try again. */
  connect() {
    if (this.#socket) return;
    clearTimeout(this.#timer);
    this.#replay = [];
    this.refusal = undefined;
    try {
      this.#listen(this.#socket = this.#open());
    } catch {
      // Browsers throw on an address that they block.
      this.#closed(0);
      return;
    }
    this.#setStatus("connecting");
  }

  /** Stop for good, and reject what is unanswered. */
  close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    this.#rejectAll();
    this.#setStatus("offline");
  }

  /**
   * @param {string} text a line
   * @param {object} [extra] other fields of `say`
   */
  say(text, extra = {}) {
    return this.request({ ...extra, type: "say", text });
  }

  /**
   * Send a frame that gets a `done`. While offline it waits for the connection.
   * @param {Frame} frame
   * @returns {Promise<Done>} rejects with an Error that has the service's `code` and message
   */
  request(frame) {
    const id = randomId();
    const text = encode({ ...frame, id });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { text, resolve, reject });
      if (this.status === "online") this.#socket?.send(text);
      if (this.status === "refused") this.#rejectAll();
    });
  }

  /**
   * Send a frame that gets no answer. While offline it is dropped.
   * @param {Frame} frame
   */
  send(frame) {
    if (this.status === "online") this.#socket?.send(encode(frame));
  }

  /** @param {Socket} socket */
  #listen(socket) {
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) => socket.addEventListener(type, (event) => socket === this.#socket && listener(event));
    on("open", () => socket.send(encode({ ...this.#hello, type: "hello", protocol: PROTOCOL, after: this.#after })));
    on("message", (event) => this.#receive(JSON.parse(event.data)));
    on("close", (event) => this.#closed(event.code));
  }

  /** @param {any} frame */
  #receive(frame) {
    switch (frame.type) {
      case "entry":
        if (this.status === "online") this.#deliver(frame);
        else this.#replay.push(frame);
        return;
      case "welcome":
        this.welcome = frame;
        break;
      case "state":
        this.state = frame;
        break;
      case "synced":
        this.#synced(frame.reset);
        break;
      case "done":
      case "error":
        this.#settle(frame);
    }
    this.#emit(frame.type, frame);
  }

  /** @param {Entry} entry */
  #deliver(entry) {
    if (this.#seen.has(entry.id)) return;
    this.#seen.add(entry.id);
    this.#after = entry.id;
    this.#emit("entry", entry);
  }

  /** @param {boolean} [reset] */
  #synced(reset) {
    if (reset) {
      this.#seen.clear();
      this.#after = undefined;
      this.#emit("reset", {});
    }
    for (const entry of this.#replay.splice(0)) this.#deliver(entry);
    this.#failures = 0;
    for (const { text } of this.#pending.values()) this.#socket?.send(text);
    this.#setStatus("online");
  }

  /** @param {Frame & Done} frame */
  #settle(frame) {
    const request = this.#pending.get(frame.id);
    this.#pending.delete(frame.id);
    if (frame.type === "done") request?.resolve(frame);
    else if (frame.id) request?.reject(failure(frame.code, frame.message));
    else this.refusal = frame;
  }

  /** @param {number} code */
  #closed(code) {
    this.#socket = undefined;
    if (FINAL_CODES.includes(code)) {
      this.#rejectAll();
      this.#setStatus("refused");
      return;
    }
    if (code === TOO_BIG) this.#dropLargest();
    const delay = Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    this.#setStatus("offline");
  }

  /** Sending it again would only end the next connection too. */
  #dropLargest() {
    const [largest] = [...this.#pending].sort(([, a], [, b]) => b.text.length - a.text.length);
    const message = this.welcome?.lang === "ru" ? "Слишком длинно. Сократите текст." : "That is too long. Shorten it.";
    if (largest) this.#settle({ type: "error", id: largest[0], code: "limit", message });
  }

  #rejectAll() {
    const { code = "offline", message = "Rollbridge is disconnected." } = /** @type {any} */ (this.refusal ?? {});
    for (const { reject } of this.#pending.values()) reject(failure(code, message));
    this.#pending.clear();
  }

  /** @param {Client["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.#emit("status", status);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
