// What the user has chosen about the heap game. It outlives a change of page or language.

import { readLink, writeLink } from "../link";
import type { Choice } from "../solver/protocol";
import { examples } from "./gallery";

const VIEWS = ["solution", "table", "tree", "pattern", "play", "check"] as const;
export type ViewName = (typeof VIEWS)[number];

/** Where the game came from. Of a statement that was refused, only a `part` is in the rules. */
type Source = "none" | "typed" | "statement" | "editedStatement" | "part" | "editedPart";

export const state = {
  statement: "",
  /** The statement as it was when the game was taken from it. */
  readFrom: undefined as string | undefined,
  source: "none" as Source,
  game: examples()[0]?.rules ?? "",
  /** The values that the user gave to unknowns, to look at one start. */
  unknowns: new Map<string, string>(),
  view: "solution" as ViewName,
  editor: "form" as "form" | "text",
  hasUnreadableLink: false,
  /** Whether the solution and the table are for the chosen start, not for the whole range. */
  oneStart: false,
  grundy: false,
  depth: "10",
  play: { key: "", first: true, history: [] as Choice[] },
  check: { first: true, strategy: "" },
  /** The user’s guess at the losing positions. */
  losing: "",
};

export function openLink(hash: string): void {
  const link = readLink(hash);
  state.hasUnreadableLink = link === "unreadable";
  if (state.hasUnreadableLink && state.source === "none") state.source = "typed";
  if (typeof link === "string") return;
  Object.assign(state, { statement: "", readFrom: undefined, source: "typed" });
  state.game = link.game;
  state.unknowns = link.unknowns;
  state.view = VIEWS.find((view) => view === link.view) ?? "solution";
}

export function saveLink(): void {
  // Incomplete rules would open as a whole game, with answers. Their statement opens as what it is.
  const game = state.source === "part" ? state.statement : state.game;
  try {
    history.replaceState(null, "", state.source === "none" ? "#" : writeLink({ ...state, game }));
  } catch {
    // Browsers limit how often and to what length the address may change. “Copy link” does not depend on it.
  }
}
