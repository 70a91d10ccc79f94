import type { Start } from "../../solver/protocol";
import { h, prose } from "../../ui/dom";
import { notes, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { positions } from "./positions";
import { grundyBox, scopeToggle, type View } from "./view";

export const tableView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (): void => {
    const fixed = state.oneStart ? unknowns : "";
    outlet.load(
      (current) => solver.run("table", { game, unknowns: fixed, grundy: state.grundy }, current),
      ({ table, notes: texts }, shown) => {
        const moves = new Outlet(shown, { "aria-live": "polite" });
        const board = positions(table, (start: Start) =>
          moves.load(
            (current) =>
              solver.run("moves", { game, heaps: start.heaps, unknowns: start.unknowns || fixed }, current),
            (answer) => {
              board.markReachable(answer.leaves);
              requestAnimationFrame(() =>
                moves.element.firstElementChild?.scrollIntoView({ block: "nearest" }),
              );
              return h(
                "div",
                { class: "inset" },
                h("p", { class: "quiet" }, words().chosenPosition),
                prose(answer.html),
              );
            },
          ),
        );
        return [
          h(
            "ul",
            { class: "quiet" },
            table.legend.map((line) => h("li", {}, line)),
          ),
          board.isChoosable && h("p", { class: "quiet screen-only" }, words().tapPosition),
          board.element,
          table.shown < table.all && h("p", { class: "notice" }, words().cropped(table.shown, table.all)),
          moves.element,
          notes(texts),
        ];
      },
    );
  };
  load();
  const scope = unknowns && scopeToggle(words().everyStart, unknowns, load);
  return h("div", {}, h("div", { class: "line screen-only" }, scope, grundyBox(load)), outlet.element);
};
