// What the views of a game have in common.

import type { Result, Solver } from "../../solver/solver";
import { checkbox, toggle } from "../../ui/controls";
import { words } from "../../words";
import { shown } from "./choices";

export interface Subject {
  solver: Solver;
  signal: AbortSignal;
  game: string;
  /** The chosen start, such as `S = 30`; empty if the rules have no unknown. */
  unknowns: string;
  hasQuestions: boolean;
}

export type View = (subject: Subject) => HTMLElement;

/** Chooses between the whole range, called `whole`, and the chosen start. */
export function scopeToggle(whole: string, unknowns: string, onChoose: () => void): HTMLElement {
  const options = { whole, one: words().fromStart(unknowns) };
  return toggle(words().scope, options, shown.oneStart ? "one" : "whole", (scope) => {
    shown.oneStart = scope === "one";
    onChoose();
  });
}

export interface GrundyBox {
  element: HTMLElement;
  /** Runs a job as the box says. A tick left from another game goes, if this one has no Grundy values. */
  run<Value>(job: (grundy: boolean) => Promise<Result<Value>>): Promise<Result<Value>>;
}

export function grundyBox(onToggle: () => void): GrundyBox {
  let isTickedHere = false;
  const element = checkbox(words().grundy, shown.grundy, (checked) => {
    shown.grundy = isTickedHere = checked;
    onToggle();
  });
  const run: GrundyBox["run"] = async (job) => {
    const result = await job(shown.grundy);
    if (!("fault" in result) || !shown.grundy || isTickedHere) return result;
    const plain = await job(false);
    if ("value" in plain) {
      shown.grundy = false;
      for (const box of element.querySelectorAll("input")) box.checked = false;
    }
    return plain;
  };
  return { element, run };
}

export function sideToggle(name: string, holder: { first: boolean }, onChoose: () => void): HTMLElement {
  return toggle(name, words().sides, holder.first ? "first" : "second", (side) => {
    holder.first = side === "first";
    onChoose();
  });
}
