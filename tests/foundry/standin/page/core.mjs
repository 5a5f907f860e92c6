/** Hooks, the socket and documents. */

const hooks = new Map();

function run(listener, args) {
  try {
    return listener(...args);
  } catch (error) {
    // Foundry logs a listener's error and carries on, which for a chat line means posting it.
    reportError(error);
  }
}

export const Hooks = {
  on: (name, listener) => hooks.set(name, [...hooks.get(name) ?? [], listener]),
  once(name, listener) {
    let called = false;
    this.on(name, (...args) => {
      if (!called) listener(...args);
      called = true;
    });
  },
  call: (name, ...args) => (hooks.get(name) ?? []).every((listener) => run(listener, args) !== false),
  callAll: (name, ...args) => hooks.get(name)?.forEach((listener) => run(listener, args)),
};

export const randomID = () => [...crypto.getRandomValues(new Uint8Array(16))].map((n) => (n % 36).toString(36)).join("");

export class Collection extends Map {
  get contents() { return [...this.values()]; }
  get active() { return this.contents.find((item) => item.active); }
  filter(test) { return this.contents.filter(test); }
  forEach(visit) { this.contents.forEach((item) => visit(item)); }
  getName(name) { return this.contents.find((item) => item.name === name); }
}

export const collections = Object.fromEntries(
  ["User", "ChatMessage", "Setting", "Scene", "Combat", "RollTable", "Actor", "Item"]
    .map((kind) => [kind, new Collection()]),
);

export class Document {
  constructor(kind, data) {
    Object.defineProperty(this, "kind", { value: kind });
    Object.assign(this, data);
  }

  get id() { return this._id; }
  get isGM() { return this.role >= 3; }
  toObject() { return structuredClone({ ...this }); }
  update(changes) { return socket.write("update", this.kind, { ...changes, _id: this.id }); }
  delete() { return socket.write("delete", this.kind, { _id: this.id }); }
  setFlag(scope, key, value) { return this.update({ flags: { ...this.flags, [scope]: { [key]: value } } }); }
}

/** The classes of the kinds that need one. */
export const classes = {
  User: class extends Document {
    constructor(data) { super("User", data); }
    get character() { return collections.Actor.get(this.characterId) ?? null; }
  },
  Actor: class extends Document {
    constructor(data) { super("Actor", { type: "character", ownership: {}, ...data }); }
    get uuid() { return this.token ? `Scene.crypt.Token.${this.token}.Actor.${this.id}` : `Actor.${this.id}`; }
    get system() { return this.constructor.prepare(this.stored); }
    set system(stored) { this.stored = stored; }
    /** A system works the live numbers out from the stored ones. */
    static prepare = (stored) => stored;

    testUserPermission(user, level) {
      return user.isGM || (this.ownership[user.id] ?? this.ownership.default ?? 0) >= { OBSERVER: 2, OWNER: 3 }[level];
    }
  },
  Scene: class extends Document {
    constructor({ tokens = [], ...data }) {
      super("Scene", { ...data, tokens: new Collection(tokens.map((token) => [token.id, token])) });
    }
  },
};
const build = (kind, data) => classes[kind] ? new classes[kind](data) : new Document(kind, data);

class Socket {
  #listeners = new Map();
  #acks = new Map();
  #link;

  on(channel, listener) { this.#listeners.set(channel, [...this.#listeners.get(channel) ?? [], listener]); }
  emit(channel, payload, { recipients } = {}) { this.#send({ op: "emit", channel, payload, recipients }); }
  disconnect() { this.#link.close(); }

  /** Resolves to the whole world, which every user gets. */
  connect() {
    this.#link = new WebSocket(new URL(`socket${location.search}`, location.href.replace("http", "ws")));
    this.#link.onclose = () => this.#fire("disconnect");
    return new Promise((resolve) => {
      this.#link.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        this.#receive(message);
        if (message.op === "world") resolve(message);
      };
    });
  }

  write(op, kind, data, options = {}) {
    const id = randomID();
    this.#send({ op, id, kind, data, ...options });
    return new Promise((resolve, reject) => this.#acks.set(id, ({ error, result }) => {
      if (error) reject(new Error(error));
      else resolve(collections[kind].get(result));
    }));
  }

  #send(message) {
    if (this.#link.readyState === WebSocket.OPEN) this.#link.send(JSON.stringify(message));
  }

  #fire(channel, ...args) { this.#listeners.get(channel)?.forEach((listener) => run(listener, args)); }

  #receive(message) {
    const { op, kind, data, user } = message;
    if (op === "emit") return this.#fire(message.channel, message.payload, message.sender);
    if (op === "ack") return this.#acks.get(message.id)(message);
    if (op === "world") return this.#load(message);
    if (op === "presence") {
      const who = Object.assign(collections.User.get(user), { active: message.active });
      return Hooks.callAll("userConnected", who, message.active);
    }
    if (op === "create") collections[kind].set(data._id, build(kind, data));
    const document = Object.assign(collections[kind].get(data._id), op === "update" ? data : {});
    if (op === "delete") collections[kind].delete(data._id);
    Hooks.callAll(op + kind, document, ...op === "update" ? [data] : [], {}, user);
  }

  #load({ documents, active }) {
    for (const [kind, all] of Object.entries(documents)) {
      for (const data of Object.values(all)) collections[kind].set(data._id, build(kind, data));
    }
    collections.User.forEach((user) => (user.active = active.includes(user.id)));
    this.#fire("connect");
  }
}

export const socket = new Socket();
