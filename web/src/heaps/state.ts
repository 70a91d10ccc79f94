// What the user has chosen about the heap game.

import { keep, oneOf } from "../keep";

const VIEWS = ["solution", "table", "tree", "pattern", "play", "check"] as const;
export type ViewName = (typeof VIEWS)[number];

/** Where the game came from. Of a statement that was refused, only a `part` is in the rules. */
type Source = "none" | "typed" | "statement" | "editedStatement" | "part" | "editedPart";

/** A value is kept as typed, such as `10**20`, for the library to read or refuse. */
function readStart(text: string): [string, string][] | undefined {
  const pairs = text.split(/,(?=\s*\p{L}\s*=)/u).filter(Boolean);
  const found = pairs.map((pair) => /^(\p{Lu})\s*=(.*)$/su.exec(pair.trim()) ?? []);
  return found.every(([, name]) => name)
    ? found.map(([, name = "", value = ""]) => [name, value.trim()])
    : undefined;
}

const linked = keep(
  "heaps",
  { game: "", let: "", view: "" },
  { link: "always", accepts: { let: (text) => readStart(`${text}`) !== undefined } },
);

const work = keep(
  "heaps.work",
  {
    statement: "",
    /** The statement as it was when the game was taken from it. */
    readFrom: "",
    source: "none" as Source,
    game: "",
    view: "solution" as ViewName,
    editor: "form" as "form" | "text",
  },
  { link: "never", accepts: { view: oneOf(VIEWS) } },
);

export const state = Object.assign(work, {
  /** The values that the user gave to unknowns, to look at one start. */
  unknowns: new Map<string, string>(),
});

/** Follows the address. A link from outside brings only its own fields, and the rest comes from them. */
export function followLink(isFromOutside: boolean): void {
  state.unknowns = new Map(readStart(linked.let));
  if (!isFromOutside) return;
  state.source = "typed";
  state.game = linked.game;
  state.view = VIEWS.find((view) => view === linked.view) ?? "solution";
}

export function saveLink(): void {
  const hasGame = state.source !== "none";
  // Incomplete rules would open as a whole game, with answers. Their statement opens as what it is.
  linked.game = state.source === "part" ? state.statement : hasGame ? state.game : "";
  linked.let = [...state.unknowns].map((pair) => pair.join("=")).join(",");
  linked.view = hasGame ? state.view : "";
}
