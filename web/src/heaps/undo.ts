// The game's earlier and later versions, as long as the page is open.

import { beginNewWork } from "../keep";
import { state } from "./state";

const MOST_STEPS = 200;

type Version = Pick<typeof state, "statement" | "readFrom" | "source" | "game" | "unknowns">;

const steps = { back: [] as Version[], forward: [] as Version[] };
export type Direction = keyof typeof steps;
let typedIn: string | undefined;

function current(): Version {
  const { readFrom, source, game, unknowns } = state;
  // The box may already hold the next statement, which this game was not read from.
  return { statement: readFrom, readFrom, source, game, unknowns: new Map(unknowns) };
}

/** Call it before the game changes. All that is typed in one box at a go is one step. */
export function remember(): void {
  const active = document.activeElement;
  const isBox = active?.matches("textarea, input[type=text]");
  const name = isBox ? (active?.getAttribute("aria-label") ?? active?.id) : undefined;
  const isNoted = JSON.stringify(steps.back[steps.back.length - 1]) === JSON.stringify(current());
  if ((!name || name !== typedIn) && state.source !== "none" && !isNoted)
    steps.back = [...steps.back.slice(1 - MOST_STEPS), current()];
  steps.forward = [];
  typedIn = name;
}

/** Call it before another game takes this one's place. Back then returns to it too. */
export function setAside(): void {
  typedIn = undefined;
  remember();
  beginNewWork();
}

export const canStep = (direction: Direction): boolean => steps[direction].length > 0;

export function step(direction: Direction): void {
  const version = steps[direction].pop();
  if (!version) return;
  if (state.source !== "none") steps[direction === "back" ? "forward" : "back"].push(current());
  Object.assign(state, version);
  typedIn = undefined;
}
