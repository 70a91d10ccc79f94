// What a pupil practises, which is all that a link holds, and their work on the variant on show.

import { keep, oneOf } from "../keep";
import { writeLink } from "../link";

/** `text`, unless it is empty, is a template that was sent. It is used if no ready `template` is chosen. */
export const kind = keep(
  "practice",
  { template: "", text: "" },
  { link: "always", accepts: { template: oneOf(["", ...Object.keys(EXAMPLE_TEMPLATES)]) } },
);

export interface TaskWork {
  typed: string;
  /** The answer whose verdict is on show. */
  checked: string;
  isHinted: boolean;
  /** Where the task stands in the score. */
  counted: "no" | "tried" | "solved";
}

const UNTOUCHED: TaskWork = { typed: "", checked: "", isHinted: false, counted: "no" };

/** A `seed` of 0 means that no variant has been drawn. */
export const work = keep(
  "practice.work",
  { seed: 0, tasks: [] as TaskWork[], isRevealed: false },
  { link: "never" },
);

export function dropVariant(): void {
  Object.assign(work, { seed: 0, tasks: [], isRevealed: false });
}

export const workOn = (task: number): TaskWork => work.tasks[task] ?? UNTOUCHED;

export function note(task: number, change: Partial<TaskWork>): void {
  work.tasks = Array.from({ length: Math.max(work.tasks.length, task + 1) }, (_, at) =>
    at === task ? { ...workOn(at), ...change } : workOn(at),
  );
}

/** The link that opens practice on a template's `text`, or if that is empty on a ready template. */
export function practiceLink(ready: string, text: string): { hash: string; isWhole: boolean } {
  return {
    hash: writeLink([["part", "practice"], text ? ["text", text] : ["template", ready]]),
    isWhole: true,
  };
}
