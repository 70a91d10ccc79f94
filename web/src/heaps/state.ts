// What the user has chosen about the heap game. It outlives a change of page or language.

import { readLink, writeLink } from "../link";
import type { Choice } from "../solver/protocol";
import { examples } from "./gallery";

const VIEWS = ["solution", "table", "tree", "pattern", "play", "check"] as const;
export type ViewName = (typeof VIEWS)[number];

export const state = {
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
  if (typeof link === "string") return;
  state.game = link.game;
  state.unknowns = link.unknowns;
  state.view = VIEWS.find((view) => view === link.view) ?? "solution";
}

export function saveLink(): void {
  try {
    history.replaceState(null, "", writeLink(state));
  } catch {
    // Browsers limit how often and to what length the address may change. “Copy link” does not depend on it.
  }
}
