import { h, prose } from "../../ui/dom";
import { Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { scopeToggle, type View } from "./view";

export const solutionView: View = ({ solver, signal, game, unknowns, hasQuestions }) => {
  const outlet = new Outlet(signal);
  const load = (): void => {
    const fixed = hasQuestions && !state.oneStart ? "" : unknowns;
    outlet.load(
      (current) => solver.run("solution", { game, unknowns: fixed }, current),
      ({ html }) => [
        hasQuestions && fixed && h("p", { class: "print-only" }, words().fromStart(fixed)),
        html ? prose(html) : h("p", {}, words().nothingToAdd),
      ],
    );
  };
  load();
  const scope = hasQuestions && unknowns && scopeToggle(words().forQuestions, unknowns, load);
  return h("div", {}, h("div", { class: "line screen-only" }, scope), outlet.element);
};
