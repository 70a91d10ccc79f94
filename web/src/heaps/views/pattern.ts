import { h, prose } from "../../ui/dom";
import { notes, Outlet } from "../../ui/outlet";
import { grundyBox, type View } from "./view";

export const patternView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal, { class: "gentle" });
  const load = (): void =>
    outlet.load(
      (current) => box.run((grundy) => solver.run("pattern", { game, unknowns, grundy }, current)),
      (answer) => [prose(answer.html), notes(answer.notes)],
    );
  const box = grundyBox(load);
  load();
  return h("div", {}, h("div", { class: "line screen-only" }, box.element), outlet.element);
};
