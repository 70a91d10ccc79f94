// The halving, step by step: each step's three candidates as bars under the row.

import { type Child, h } from "../ui/dom";
import { words } from "../words";
import { written } from "./notation";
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

/** Where the bars of a step's candidates go. With `changes`, a change has its later level's index. */
type Extent = (stretch: Stretch) => [first: number, last: number];

const lane = (step: Step, candidate: Candidate): string =>
  `lane ${candidate} ${candidate === step.chosen ? "chosen" : ""}`;

/** Each number carries its own piece of each bar, so the row can wrap like text. */
function numbers(values: [string, string][], step: Step, extent: Extent): Child {
  const cell = ([index, value]: [string, string]): Child => {
    const isIn = (stretch: Stretch): boolean => {
      const [first, last] = extent(stretch);
      return first <= Number(index) && Number(index) <= last;
    };
    return h(
      "div",
      {},
      h("div", { class: isIn(step) ? "value current" : "value" }, h("small", {}, index), written(value)),
      CANDIDATES.map((each) => h("div", { class: isIn(step[each]) ? lane(step, each) : "lane unused" })),
    );
  };
  const longest = Math.max(...values.flat().map((text) => text.length));
  return h("div", { class: "halved", style: `--length: ${longest}` }, values.map(cell));
}

/** A long row is not drawn, and the part fills the width. */
function bars(step: Step, extent: Extent): Child {
  const [start, end] = extent(step);
  const percent = (length: number): string => `${(100 * length) / (end + 1 - start)}%`;
  const bar = (candidate: Candidate): Child => {
    const [first, last] = extent(step[candidate]);
    const style = `margin-left: min(${percent(first - start)}, 100% - 4px); width: ${percent(last + 1 - first)}`;
    return h("div", { class: lane(step, candidate), style });
  };
  return [
    h("div", { class: "line spread quiet" }, h("span", {}, `${start}`), h("span", {}, `${end}`)),
    CANDIDATES.map(bar),
  ];
}

export function halvingSteps({ values, steps }: Halving, changes: boolean): Child {
  const extent: Extent = ({ first, last }) => [Number(first) + Number(changes), Number(last)];
  const scene = (step: Step): Child => {
    const legend = (candidate: Candidate): Child => {
      const [run, isChosen] = [step[candidate], candidate === step.chosen];
      return h(
        "div",
        { class: isChosen ? "candidate chosen" : "candidate" },
        h("span", { class: lane(step, candidate) }),
        `${isChosen ? "✓ " : ""}${words().candidates[candidate]} ${span(run)}: ${written(run.sum)}`,
      );
    };
    return [
      CANDIDATES.map(legend),
      values
        ? numbers(values, step, extent)
        : [bars(step, extent), h("p", { class: "quiet" }, words().halvingShortened)],
    ];
  };
  return stepper(words().halving, steps.length, (index) => {
    const step = steps[index] as Step;
    const best = step[step.chosen];
    const sentences = [
      words().halvingStep(span(step), span(best), written(best.sum)),
      step.tied && words().halvingTie,
    ];
    if (index === steps.length - 1) sentences.push(words().halvingDone);
    return [scene(step), sentences.filter(Boolean).join(" ")];
  });
}
