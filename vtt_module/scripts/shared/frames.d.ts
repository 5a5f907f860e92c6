// The frames of docs/protocol.md, as far as the JavaScript reads them.

export type Visibility = "public" | "private" | "blind" | "secret";
export type Frame = { type: string; [field: string]: any };
export type Action = { label: string; line: string; preview?: string };
export type Item = { text: string; actions?: Action[]; [field: string]: any };

export interface Card {
  title?: string;
  headline?: string;
  lines?: string[];
  tone?: "good" | "bad" | "great" | "awful" | "alert" | "plain";
  dice?: { face: number; sides: number }[];
  seen?: string;
  actions?: Action[];
}

export interface Entry {
  id: string;
  time: string;
  kind: string;
  by: string;
  role: "gm" | "player";
  speaker?: string;
  visibility: Visibility;
  text: string;
  card: Card;
  struck?: boolean;
  strikes?: string[];
  revealed?: boolean;
  [field: string]: any;
}

export interface Done {
  id: string;
  entries?: string[];
  text?: string;
  modifiers_used?: boolean;
  [field: string]: any;
}

export interface Welcome {
  role: "gm" | "player";
  name: string;
  version: string;
  lang: string;
}

export interface Request extends Item {
  id: string;
  kind: string;
  label?: string;
  needs_number?: boolean;
  title: string;
  terms: string;
}

export interface State {
  now: number;
  clock: string;
  timers: Item[];
  conditions: Item[];
  requests: Request[];
  gm?: Record<string, any>;
  physical_dice?: boolean;
}

/** What the client needs of a WebSocket. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: string, listener: (event: any) => void): void;
}
