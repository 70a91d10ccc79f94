// A strategy tree as nested lists. Each fork is drawn once, and other lines that reach it refer to its number.

import type { Line, Ply, TreeView } from "../../solver/protocol";
import { type Child, fill, h } from "../../ui/dom";
import { words } from "../../words";

/** So many lines fit a screen, or half a sheet. */
const FITTING_LINES = 16;
const FITTING_FIRST_LINES = 40;
/** A deeper fork starts again at the left edge, below, so that no tree outgrows a phone or a sheet. */
const MOST_INDENTS = 4;

/** The most plies whose lines fit. The first fork is given more room, since a root alone says little. */
export function fittingDepth({ forks }: TreeView, start: Line): number {
  let lines = 0;
  const tooMany = forks.find((fork, index) => {
    lines += fork.lines.length;
    return lines > (index === 0 ? FITTING_FIRST_LINES : FITTING_LINES);
  });
  const last = forks.at(-1);
  return tooMany?.depth ?? (last ? last.depth + 2 : start.plies.length - 1);
}

function ply({ made, position, isLost }: Ply): Child {
  const box = h("span", { class: `position ${isLost ? "loss" : "win"}` }, position);
  return [h("span", { class: "ply" }, made && `${made} → `, box), " "];
}

export function branches({ forks, won }: TreeView, start: Line, depth: number): HTMLElement {
  const element = h("div", { class: "tree" });
  const open = new Set(forks.flatMap((fork, index) => (fork.depth < depth ? [index] : [])));
  // A fork belongs to the first line that reaches it, which is among the nearest to the start.
  const homes = new Map<number, { line: Line; parent: number | undefined; level: number }>();
  const shared = new Set<number>();
  const settle = (line: Line, parent?: number): void => {
    if (line.fork === null) return;
    const level = parent === undefined ? 0 : (homes.get(parent)?.level ?? 0) + 1;
    if (homes.has(line.fork)) shared.add(line.fork);
    else homes.set(line.fork, { line, parent, level });
  };
  settle(start);
  for (const [index, fork] of forks.entries()) for (const line of fork.lines) settle(line, index);
  const isApart = (fork: number): boolean => {
    const level = homes.get(fork)?.level ?? 0;
    return level > 0 && level % MOST_INDENTS === 0;
  };
  const numbered = [...homes.keys()].filter((fork) => shared.has(fork) || isApart(fork));
  const number = (fork: number): string => words().forkNumber(numbered.indexOf(fork) + 1);

  const toggle = (fork: number): void => {
    if (!open.delete(fork)) open.add(fork);
    draw(fork);
  };
  const reveal = (fork: number): void => {
    for (let at: number | undefined = fork; at !== undefined; at = homes.get(at)?.parent) open.add(at);
    draw(fork);
  };

  function draw(focused?: number): void {
    const apart = new Set<number>();
    const head = (fork: number, content: Child): Child => {
      const isOpen = open.has(fork);
      const attributes = { type: "button", class: "step", "aria-expanded": `${isOpen}`, "data-fork": fork };
      const label = numbered.includes(fork) && h("strong", {}, number(fork));
      const { lines, isCut } = forks[fork] ?? { lines: [], isCut: true };
      const cut = isCut && h("li", { class: "quiet" }, h("div", { class: "step" }, words().treeCut));
      return [
        h("button", { ...attributes, click: () => toggle(fork) }, content, label),
        isOpen &&
          h(
            "ul",
            {},
            lines.map((line) => h("li", {}, row(line))),
            cut,
          ),
      ];
    };
    const row = (line: Line): Child => {
      const { fork } = line;
      const plies = line.plies.map(ply);
      if (fork === null) return h("div", { class: "step" }, plies, h("em", {}, won));
      const isHome = homes.get(fork)?.line === line;
      if (isHome && !isApart(fork)) return head(fork, plies);
      if (isHome && open.has(fork)) apart.add(fork);
      const reference = h("span", { class: "reference" }, words().seeFork(number(fork)));
      return h("button", { type: "button", class: "step", click: () => reveal(fork) }, plies, reference);
    };
    const pieces = [h("div", {}, row(start))];
    // Drawing one piece may add others to the set.
    for (const fork of apart) {
      const from = homes.get(fork)?.line.plies.at(-1);
      pieces.push(h("div", {}, head(fork, from && ply({ ...from, made: null }))));
    }
    fill(element, pieces);
    const target = element.querySelector<HTMLElement>(`[data-fork="${focused}"]`);
    target?.focus();
  }

  draw();
  return element;
}
