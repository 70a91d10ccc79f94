// What the user has chosen in the views. It outlives a reload, and goes into the link.

import { keep } from "../../keep";
import type { Choice } from "../../solver/protocol";

function isChoice(value: unknown): boolean {
  const { index, typed = "" } = Object(value) as Partial<Choice>;
  return typeof typed === "string" && typeof index === "number" && index === index >>> 0;
}

export const shown = keep("heaps.show", {
  /** Whether the solution and the table are for the chosen start, not for the whole range. */
  oneStart: false,
  grundy: false,
});

/** The moves belong to the start whose fingerprint is `of`. */
export const play = keep(
  "heaps.play",
  { of: "", first: true, history: [] as Choice[] },
  { accepts: { history: (value) => (value as unknown[]).every(isChoice) } },
);

/** The side was chosen for the start whose fingerprint is `of`. `losing` is a guess at the losing positions. */
export const check = keep("heaps.check", { of: "", first: true, strategy: "", losing: "" });

/** Tells one start from another in a few characters, by the FNV-1a hash. */
export function fingerprint(game: string, unknowns: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${game}\n${unknowns}`))
    hash = Math.imul(hash ^ byte, 0x1000193);
  return (hash >>> 0).toString(36);
}
