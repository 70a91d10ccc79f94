// The jobs of crates/kamni-wasm. Heap sizes and values travel as text, since a JavaScript number would round them.

/** Markup that the library wrote, with all users' text escaped. Nothing else may become HTML. */
export type Html = string & { readonly fromLibrary: unique symbol };
export type Assignment = [name: string, value: string];

export interface Game {
  game: string;
  unknowns?: string;
  heaps?: string;
  grundy?: boolean;
}

export interface Answer {
  html: Html;
  notes: string[];
}

export interface Fault {
  isLimit: boolean;
  cause: Html;
  hint: Html | null;
  whereabouts: string | null;
  line: number | null;
  excerpt: [before: string, at: string, after: string] | null;
}

export interface Reading {
  html: Html;
  hasQuestions: boolean;
  unknowns: Assignment[];
}

export interface Start {
  heaps: string;
  unknowns: string;
}

export interface Cell {
  mark: string;
  outcome: "win" | "loss" | "draw";
  spoken: string;
  start: Start;
}

export type Table = { legend: string[]; shown: number; all: number } & (
  | { shape: "strip"; title: string; cells: [string, Cell][] }
  | { shape: "grid"; side: string; top: string; columns: string[]; lines: [string, (Cell | null)[]][] }
  | { shape: "list"; titles: string[]; rows: [string[], Start | null][] }
);

export interface Choice {
  typed?: string;
  index: number;
}

export interface Offer {
  label: string;
  position: string;
  leaves: string[];
  isBest: boolean;
}

export interface Board {
  heaps: string[];
  position: string;
  moves: Offer[];
  hasMoreMoves: boolean;
  hint: string | null;
  log: { player: string; mine: boolean; label: string }[];
  review: Html | null;
}

export interface RowSettings {
  name: string;
  column: string;
  label: string;
  sheet: string;
  decimal: string;
  missing: string;
  countFirst: boolean;
  min: boolean;
  changes: boolean;
  take: string;
}

export interface RowAnswer extends Answer {
  working: Html;
  json: string;
}

/** Each job's request and reply. */
export interface Jobs {
  read: [Game, Reading];
  ask: [Game, Answer & { replies: [values: string, isComplete: boolean][]; found: Assignment[] }];
  solve: [Game, Answer & { winner: "first" | "second" | null; strategy: string | null }];
  solution: [Game, { html: Html }];
  table: [Game, Answer & { table: Table }];
  moves: [Game, Answer & { leaves: string[] }];
  tree: [Game & { depth: number }, Answer & { svg: string | null }];
  pattern: [Game, Answer];
  check: [Game & { first: boolean; strategy: string }, Answer & { holds: boolean }];
  play: [Game & { first: boolean; history: Choice[]; typed?: string }, Board];
  segment: [RowSettings, RowAnswer & { svg: string }];
  scoring: [RowSettings, RowAnswer];
  worksheet: [
    { template: string; count: number; seed: number; table: boolean },
    { problems: Html; keys: Html; csv: string; notes: string[] },
  ];
}

export interface Progress {
  unit: "moves" | "numbers";
  count: number;
}

export type ToWorker = { module: Uint8Array } | { request: string; file: Blob | undefined };
export type FromWorker = { progress: Progress } | { reply: string } | { crash: string };
