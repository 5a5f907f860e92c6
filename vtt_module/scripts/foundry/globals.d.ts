// The names that Foundry puts on the page. Its published types can't be installed without git, so these are loose.

declare const game: any;
declare const ui: any;
declare const ChatMessage: any;
declare const Hooks: Record<"on" | "once", (hook: string, listener: (...args: any[]) => unknown) => number> & {
  callAll(hook: string, ...args: unknown[]): void;
};
declare const foundry: {
  applications: { api: { ApplicationV2: new (options?: object) => ApplicationV2 } };
  dice: { Roll: { fromData(data: object): { total: number } } };
  utils: { escapeHTML(text: string): string; randomID(): string };
};

interface ApplicationV2 {
  readonly rendered: boolean;
  render(options: { force: boolean }): Promise<unknown>;
  close(options?: { animate: boolean }): Promise<unknown>;
}

/** The GURPS Game Aid's global. */
declare var GURPS: any;
