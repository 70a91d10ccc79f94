import type { Start } from "../../solver/protocol";
import { h, prose } from "../../ui/dom";
import { notes, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { shown } from "./choices";
import { positions } from "./positions";
import { grundyBox, scopeToggle, type View } from "./view";

const CLEARANCE = 12;

/** The moves lie over the foot of the screen. The page moves only if they would hide the cell. */
function uncover(cell: HTMLElement, moves: HTMLElement): void {
  const covered = cell.getBoundingClientRect().bottom - moves.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered + CLEARANCE);
}

export const tableView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (): void => {
    const fixed = shown.oneStart ? unknowns : "";
    outlet.load(
      (current) => box.run((grundy) => solver.run("table", { game, unknowns: fixed, grundy }, current)),
      ({ table, notes: texts }, onShow) => {
        const moves = new Outlet(onShow, { class: "chosen-moves", "aria-live": "polite" });
        const board = positions(table, (start: Start, cell) =>
          moves.load(
            (current) =>
              solver.run("moves", { game, heaps: start.heaps, unknowns: start.unknowns || fixed }, current),
            (answer) => {
              board.markReachable(answer.leaves);
              requestAnimationFrame(() => uncover(cell, moves.element));
              return h(
                "div",
                { class: "inset", tabindex: 0 },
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
  const box = grundyBox(load);
  load();
  const scope = unknowns && scopeToggle(words().everyStart, unknowns, load);
  return h("div", {}, h("div", { class: "line screen-only" }, scope, box.element), outlet.element);
};
