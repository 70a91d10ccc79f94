import { h, prose } from "../../ui/dom";
import { notes, Outlet } from "../../ui/outlet";
import { state } from "../state";
import { grundyBox, type View } from "./view";

export const patternView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal, { class: "gentle" });
  const load = (): void =>
    outlet.load(
      (current) => solver.run("pattern", { game, unknowns, grundy: state.grundy }, current),
      (answer) => [prose(answer.html), notes(answer.notes)],
    );
  load();
  return h("div", {}, h("div", { class: "line screen-only" }, grundyBox(load)), outlet.element);
};
