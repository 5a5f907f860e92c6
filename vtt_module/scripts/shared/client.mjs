/** A connection to the service that survives drops and restarts. It knows nothing of Foundry. */

import { applyChanges } from "./changes.mjs";

/** @import { Done, Entry, Error as Refusal, Incoming, Outgoing, Say, State, Welcome } from "./frames.d.ts" */
/**
 * @typedef {"connecting" | "online" | "offline" | "refused"} Status
 * @typedef {Pick<EventTarget, "addEventListener"> & {send(text: string): void, close(): void}} Socket
 * @typedef {{[Type in Outgoing["type"]]: Extract<Outgoing, {type: Type}>}
 *   & {status: Status, reset: undefined, waiting: string[]}} Events
 * @typedef {{[Type in Incoming["type"]]: Omit<Extract<Incoming, {type: Type}>, "id">}[Incoming["type"]]} Question
 * @typedef {{frame: Question, asked: number, resolve: (done: Done) => void, reject: (error: Error) => void}} Pending
 */

export const PROTOCOL = 1;
const FINAL_CODES = [4000, 4001, 4002];
const TOO_BIG = 1009;
const FIRST_DELAY = 250;
const LONGEST_DELAY = 5000;
/** The service sends a beat every 3 seconds. */
const SILENCE_MS = 9000;
const HEALTH_MS = 4000;
/** A line that takes longer than this to reach the service is refused there. */
const FRESH_MS = 10_000;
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
 * @param {object} frame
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
 * "online" during its event only if it is live. A "state" event has the whole state, with the timers in the order of
 * their ends. Three more events: "status"; "waiting", with the lines that have no answer yet; and "reset", which comes
 * before a replay that replaces all earlier entries.
 */
export class Client extends EventTarget {
  /** @type {Status} */
  status = "offline";
  /** @type {Welcome | undefined} */
  welcome;
  /** @type {State | undefined} */
  state;
  /** @type {Refusal | undefined} The `error` that the last connection ended with, if any. */
  refusal;

  #open;
  #hello;
  #health;
  /** @type {Socket | undefined} */
  #socket;
  /** @type {Promise<boolean> | undefined} */
  #probe;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Entry[]} */
  #replay = [];
  /** @type {string | undefined} */
  #after;
  #failures = 0;
  /** Until the next try, or until a silent socket is given up. */
  #timer = 0;
  #heard = 0;
  /** @type {number | undefined} The service's clock less this device's. An older service sends no beats to tell. */
  #skew;

  /**
   * @param {object} options
   * @param {() => Socket} options.open
   * @param {object} [options.hello] that frame's extra fields
   * @param {() => string | undefined} [options.health] the address of /healthz. After a failure, a socket is opened
   *   only once that answers, since Firefox holds sockets back for up to a minute after several have failed.
   */
  constructor({ open, hello = {}, health }) {
    super();
    this.#open = open;
    this.#hello = hello;
    this.#health = health;
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => unknown} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** Connect now, even while waiting to try again. The status leaves "connecting" within seconds. */
  connect() {
    if (this.#socket || this.#probe) return;
    clearTimeout(this.#timer);
    const address = this.#failures > 0 && this.#health?.();
    if (!address) return this.#openSocket();
    const probe = this.#probe = answers(address);
    probe.then((isUp) => {
      if (probe !== this.#probe) return;
      this.#probe = undefined;
      if (isUp) this.#openSocket();
      else this.#closed(0);
    });
    this.#setStatus("connecting");
  }

  /** For a page that has slept: its timers stood still, and its socket may have died with no word. */
  wake() {
    if (this.status === "online" && this.#skew !== undefined && Date.now() - this.#heard > SILENCE_MS) this.#giveUp();
    if (this.status === "offline" && this.#failures > 0) this.connect();
  }

  /** Stop for good, and reject what is unanswered. */
  close() {
    this.#hangUp();
    this.#failures = 0;
    this.#rejectAll();
    this.#setStatus("offline");
  }

  /**
   * @param {string} text a line
   * @param {Partial<Say>} [extra] other fields of `say`
   */
  say(text, extra = {}) {
    return this.request({ ...extra, type: "say", text });
  }

  /**
   * Send a frame that gets a `done`. While offline it waits for the connection, and a line that has waited too long
   * is refused with the code "late", unless it had reached the service in time.
   * @param {Question} frame
   * @returns {Promise<Done>} rejects with an Error that has the service's `code` and message
   */
  request(frame) {
    const id = randomId();
    return new Promise((resolve, reject) => {
      const pending = { frame, asked: Date.now(), resolve, reject };
      this.#pending.set(id, pending);
      if (this.status === "online") this.#ask(id, pending);
      if (this.status === "refused") this.#rejectAll();
      else if (frame.type === "say") this.#emit("waiting", this.waiting);
    });
  }

  /**
   * Send a frame that gets no answer. While offline it is dropped.
   * @param {Incoming} frame
   */
  send(frame) {
    if (this.status === "online") this.#socket?.send(encode(frame));
  }

  /** @returns {string[]} the lines that have no answer yet */
  get waiting() {
    return [...this.#pending.values()].flatMap(({ frame }) => frame.type === "say" ? [frame.text] : []);
  }

  /**
   * @param {string} id
   * @param {Pending} pending
   */
  #ask(id, { frame, asked }) {
    const fresh = frame.type === "say" && this.#skew !== undefined && { expires: asked + this.#skew + FRESH_MS };
    this.#socket?.send(encode({ ...frame, ...fresh, id }));
  }

  #openSocket() {
    this.#replay = [];
    this.refusal = this.#skew = undefined;
    try {
      this.#listen(this.#socket = this.#open());
    } catch {
      // Browsers throw on an address that they block.
      this.#closed(0);
      return;
    }
    this.#setStatus("connecting");
    this.#watch();
  }

  /** @param {Socket} socket */
  #listen(socket) {
    /**
     * @template {keyof WebSocketEventMap} Type
     * @param {Type} type
     * @param {(event: WebSocketEventMap[Type]) => void} listener
     */
    const on = (type, listener) => socket.addEventListener(type, (event) => {
      if (socket === this.#socket) listener(/** @type {never} */ (event));
    });
    on("open", () => socket.send(encode({
      ...this.#hello, type: "hello", protocol: PROTOCOL, after: this.#after, changes: true, heartbeat: true,
    })));
    on("message", (event) => {
      this.#receive(JSON.parse(event.data));
      this.#watch();
    });
    on("close", (event) => this.#closed(event.code));
  }

  /** Give the socket up if nothing more comes. */
  #watch() {
    if (!this.#socket) return;
    this.#heard = Date.now();
    clearTimeout(this.#timer);
    if (this.status === "online" && this.#skew === undefined) return;
    // On a slow line the first state may take longer than the usual silence.
    const patience = this.status === "connecting" && this.#skew !== undefined ? 4 * SILENCE_MS : SILENCE_MS;
    this.#timer = setTimeout(() => this.#giveUp(), patience);
  }

  #giveUp() {
    this.#hangUp();
    this.#closed(0);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = this.#probe = undefined;
    socket?.close();
  }

  /** @param {Outgoing} frame */
  #receive(frame) {
    switch (frame.type) {
      case "entry":
        if (this.status === "online") this.#deliver(frame);
        else this.#replay.push(frame);
        return;
      case "state":
        return this.#setState(frame);
      case "changes":
        return this.state && this.#setState(applyChanges(this.state, frame));
      case "beat":
        this.#skew = frame.time - Date.now();
        break;
      case "welcome":
        this.welcome = frame;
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

  /** @param {State} state */
  #setState(state) {
    if (state.timers !== this.state?.timers) state.timers.sort((one, other) => one.ends - other.ends);
    this.#emit("state", this.state = state);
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
    for (const [id, pending] of this.#pending) this.#ask(id, pending);
    this.#setStatus("online");
  }

  /** @param {Done | Refusal} frame */
  #settle(frame) {
    const request = this.#pending.get(frame.id ?? "");
    this.#pending.delete(frame.id ?? "");
    if (frame.type === "done") request?.resolve(frame);
    else if (frame.id) request?.reject(failure(frame.code, frame.message));
    else this.refusal = frame;
    if (request?.frame.type === "say") this.#emit("waiting", this.waiting);
  }

  /** @param {number} code */
  #closed(code) {
    clearTimeout(this.#timer);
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
    const [largest] = [...this.#pending].sort(([, a], [, b]) => encode(b.frame).length - encode(a.frame).length);
    const message = this.welcome?.lang === "ru" ? "Слишком длинно. Сократите текст." : "That is too long. Shorten it.";
    if (largest) this.#settle({ type: "error", id: largest[0], code: "limit", message });
  }

  #rejectAll() {
    const { code = "offline", message = "Rollbridge is disconnected." } = this.refusal ?? {};
    for (const { reject } of this.#pending.values()) reject(failure(code, message));
    this.#pending.clear();
    this.#emit("waiting", []);
  }

  /** @param {Status} status */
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

/** @param {string} address */
function answers(address) {
  return fetch(address, { cache: "no-store", signal: AbortSignal.timeout(HEALTH_MS) }).then(({ ok }) => ok, () => false);
}
