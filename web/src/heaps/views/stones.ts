// Heaps drawn as stones. A tap on a stone takes it and those after it; the buttons below offer the same moves.

import type { Board } from "../../solver/protocol";
import { h } from "../../ui/dom";
import { words } from "../../words";

const MOST_DRAWN = 120;

export function stones({ heaps, moves }: Board, onMove: (index: number) => void): HTMLElement {
  const leaves = moves.map((move) => move.leaves.join());
  const heap = (size: string, which: number): HTMLElement => {
    const isWhole = Number(size) <= MOST_DRAWN;
    const stone = (left: number): HTMLElement => {
      const wanted = heaps.map((other, at) => (at === which ? `${left}` : other)).join();
      const index = leaves.indexOf(wanted);
      if (!isWhole || index < 0 || index !== leaves.lastIndexOf(wanted)) return h("span", { class: "stone" });
      return h("span", { class: "stone takeable", click: () => onMove(index) });
    };
    const drawn = Array.from({ length: Math.max(0, Math.min(Number(size), MOST_DRAWN)) }, (_, left) =>
      stone(left),
    );
    return h(
      "div",
      { class: "heap", role: "img", "aria-label": words().heapOf(which + 1, size) },
      h("div", { class: "stones" }, drawn, !isWhole && "…"),
      h("strong", {}, size),
    );
  };
  const drawn = h("div", { class: "heaps" }, heaps.map(heap));
  const help =
    drawn.querySelector(".takeable") && h("p", { class: "quiet screen-only" }, words().ringedStones);
  return h("div", {}, drawn, help);
}
