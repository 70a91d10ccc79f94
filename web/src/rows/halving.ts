// The halving, step by step: each step's three candidates as bars under the row.

import { type Child, h } from "../ui/dom";
import { words } from "../words";
import { stepper } from "./stepper";

const CANDIDATES = ["left", "right", "crossing"] as const;
type Candidate = (typeof CANDIDATES)[number];

interface Stretch {
  first: string;
  last: string;
}
type Step = Stretch & Record<Candidate, Stretch & { sum: string }> & { chosen: Candidate; tied: boolean };

/** The `explanation` of `kamni segment --json`. */
export interface Halving {
  values?: [index: string, value: string][];
  steps: Step[];
}

const span = ({ first, last }: Stretch): string => (first === last ? `[${first}]` : `[${first}..${last}]`);

/** With `changes`, a run goes from one level to another, and a change has its later level's index. */
export function halvingSteps({ values, steps }: Halving, changes: boolean): Child {
  const scene = (step: Step): Child => {
    const extent = ({ first, last }: Stretch): [from: number, to: number] => {
      const [from, to] = [Number(first) + Number(changes), Number(last) + 1];
      const place = (index: number): number => values?.filter(([at]) => Number(at) < index).length ?? index;
      return [place(from), place(to)];
    };
    const part = extent(step);
    // A long row is not drawn, and the part fills the width.
    const [left, right] = values ? [0, values.length] : part;
    const percent = (length: number): string => `${(100 * length) / (right - left)}%`;
    const number = ([index, value]: [string, string], at: number): Child =>
      h(
        "span",
        { class: at >= part[0] && at < part[1] ? "value current" : "value" },
        h("small", {}, index),
        value,
      );
    const bar = (candidate: Candidate): Child => {
      const [from, to] = extent(step[candidate]);
      const isChosen = candidate === step.chosen;
      const style = `margin-left: ${percent(from - left)}; width: ${percent(to - from)}`;
      return h(
        "div",
        { class: isChosen ? "candidate chosen" : "candidate" },
        h("div", { class: "bar", style }),
        `${isChosen ? "✓ " : ""}${words().candidates[candidate]} ${span(step[candidate])}: ${step[candidate].sum}`,
      );
    };
    const numbers = values && h("div", { class: "values" }, values.map(number));
    return h(
      "div",
      { class: "table", tabindex: 0 },
      h("div", { class: "halving" }, numbers, CANDIDATES.map(bar)),
    );
  };
  return stepper(words().halving, steps.length, (index) => {
    const step = steps[index] as Step;
    const best = step[step.chosen];
    const sentences = [
      words().halvingStep(span(step), span(best), best.sum),
      step.tied && words().halvingTie,
    ];
    if (index === steps.length - 1) sentences.push(words().halvingDone);
    return [scene(step), sentences.filter(Boolean).join(" ")];
  });
}
