import type { Result } from "../../solver/solver";
import { type Child, h, prose } from "../../ui/dom";
import { notes, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { scopeToggle, type View } from "./view";

export const solutionView: View = ({ solver, signal, game, unknowns, hasQuestions }) => {
  const outlet = new Outlet(signal);
  const load = (): void => {
    const fixed = hasQuestions && !state.oneStart ? "" : unknowns;
    const job = async (current: AbortSignal): Promise<Result<Child>> => {
      const request = { game, unknowns: fixed };
      // The answers above are those of the questions, so one start needs its own.
      const answer = hasQuestions && fixed ? await solver.run("solve", request, current) : undefined;
      if (answer && !("value" in answer)) return answer;
      const working = await solver.run("solution", request, current);
      if (!("value" in working)) return working;
      const { html } = working.value;
      const opening = answer && [
        h("p", { class: "print-only" }, words().fromStart(fixed)),
        prose(answer.value.html),
        notes(answer.value.notes),
      ];
      return { value: [opening, html ? prose(html) : h("p", {}, words().nothingToAdd)] };
    };
    outlet.load(job, (content) => content);
  };
  load();
  const scope = hasQuestions && unknowns && scopeToggle(words().forQuestions, unknowns, load);
  return h("div", {}, h("div", { class: "line screen-only" }, scope), outlet.element);
};
