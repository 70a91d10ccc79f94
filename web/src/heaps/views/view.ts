// What the views of a game have in common.

import type { Solver } from "../../solver/solver";
import { checkbox, toggle } from "../../ui/controls";
import { words } from "../../words";
import { state } from "../state";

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
  return toggle(words().scope, options, state.oneStart ? "one" : "whole", (scope) => {
    state.oneStart = scope === "one";
    onChoose();
  });
}

export function grundyBox(onToggle: () => void): HTMLElement {
  return checkbox(words().grundy, state.grundy, (checked) => {
    state.grundy = checked;
    onToggle();
  });
}

export function sideToggle(name: string, holder: { first: boolean }, onChoose: () => void): HTMLElement {
  return toggle(name, words().sides, holder.first ? "first" : "second", (side) => {
    holder.first = side === "first";
    onChoose();
  });
}
