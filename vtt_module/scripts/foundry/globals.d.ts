// Loose stand-ins for Foundry's published types, which take a minute to install.
// The long test run checks the module against the real ones: see tests/foundry/types.

declare const game: any;
declare const ui: any;
declare const canvas: any;
declare const ChatMessage: any;
declare const Hooks: Record<"on" | "once", (hook: string, listener: (...args: any[]) => unknown) => number> & {
  callAll(hook: string, ...args: unknown[]): void;
};
declare const foundry: {
  applications: { api: { ApplicationV2: new (options?: object) => ApplicationV2 } };
  dice: any;
  helpers: any;
  utils: { escapeHTML(text: string): string; randomID(): string; debounce(work: () => void, delay: number): () => void };
};

interface ApplicationV2 {
  readonly rendered: boolean;
  render(options: { force: boolean }): Promise<unknown>;
  close(options?: { animate: boolean }): Promise<unknown>;
}

declare namespace Actor { type Implementation = any; }
declare namespace ChatMessage { type Implementation = any; type SpeakerData = any; }
declare namespace Combat { type Implementation = any; }
declare namespace RollTable { type Implementation = any; }
declare namespace Scene { type Implementation = any; }
declare namespace Token { type Implementation = any; }
declare namespace User { type Implementation = any; type Stored = any; }
