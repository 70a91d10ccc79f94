// Positions as a strip, a grid or a list. The whole is one stop for the Tab key, and arrows move inside it.

import type { Cell, Start, TableView } from "../../solver/protocol";
import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import { paperGrid } from "./paper-grid";

export interface Positions {
  element: HTMLElement;
  isChoosable: boolean;
  /** Marks the positions with these heaps as one move from the chosen one. */
  markReachable(heaps: string[]): void;
}

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function verticalNeighbour(all: HTMLElement[], from: HTMLElement, down: number): HTMLElement | undefined {
  const { left, top } = from.getBoundingClientRect();
  const ahead = down > 0 ? all : [...all].reverse();
  return ahead.find((other) => {
    const box = other.getBoundingClientRect();
    return Math.abs(box.left - left) < box.width / 2 && (box.top - top) * down > 0;
  });
}

export function positions(table: TableView, onChoose: (start: Start, cell: HTMLElement) => void): Positions {
  const starts = new Map<HTMLElement, Start>();
  let chosen: HTMLElement | undefined;

  const focus = (target: HTMLElement): void => {
    for (const other of element.querySelectorAll<HTMLElement>("button[tabindex='0']")) other.tabIndex = -1;
    target.tabIndex = 0;
    target.focus();
  };
  const place = (
    start: Start,
    kind: string,
    spoken: string | undefined,
    ...content: Child[]
  ): HTMLElement => {
    const click = (): void => {
      chosen?.removeAttribute("aria-current");
      chosen = target;
      target.setAttribute("aria-current", "true");
      focus(target);
      onChoose(start, target);
    };
    const tabindex = starts.size === 0 ? 0 : -1;
    const target = h(
      "button",
      { type: "button", class: kind, tabindex, "aria-label": spoken, click },
      content,
    );
    starts.set(target, start);
    return target;
  };
  const cell = ({ start, outcome, over, spoken, mark }: Cell, label?: string): HTMLElement =>
    place(
      start,
      `cell ${outcome}${over ? " over" : ""}`,
      `${label ?? ""} ${mark}; ${spoken}`,
      label && h("small", {}, `${label} `),
      mark,
    );
  const scroller = (kind: string, titles: Child[], rows: Child[]): HTMLElement =>
    h(
      "div",
      { class: `table ${kind}`, tabindex: starts.size === 0 && 0 },
      h("table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, rows)),
    );

  const layOut = (): Child => {
    const title = (text: string): Child => h("th", { scope: "col" }, text);
    if (table.shape === "strip") {
      const cells = table.cells.map(([label, each]) => cell(each, label));
      const style = `--length: ${Math.max(0, ...table.cells.map(([label]) => label.length))}`;
      return [h("p", {}, words().stripAxis(table.title)), h("div", { class: "strip", style }, cells)];
    }
    if (table.shape === "list") {
      const row = ([[position, ...rest], start]: [string[], Start | null]): Child =>
        h(
          "tr",
          {},
          h("td", {}, start ? place(start, "plain", undefined, position) : position),
          rest.map((text) => h("td", {}, text)),
        );
      return scroller("listed", table.titles.map(title), table.rows.map(row));
    }
    const lines = table.lines.map(([label, cells]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, label),
        cells.map((each) => h("td", {}, each && cell(each))),
      ),
    );
    return [
      h("p", {}, words().axes(table.side, table.top)),
      scroller("grid screen-only", [h("td"), ...table.columns.map(title)], lines),
      paperGrid(table.columns, table.lines),
    ];
  };

  const keydown = (event: Event): void => {
    const step = STEPS[(event as KeyboardEvent).key];
    const from = event.target as HTMLElement;
    if (!step || !starts.has(from)) return;
    event.preventDefault();
    const all = [...starts.keys()];
    const next = step[1] === 0 ? all[all.indexOf(from) + step[0]] : verticalNeighbour(all, from, step[1]);
    if (next) focus(next);
  };
  const element = h("div", { role: "group", "aria-label": words().views.table, keydown }, layOut());

  const markReachable = (heaps: string[]): void => {
    const reachable = new Set(heaps);
    const unknowns = chosen && starts.get(chosen)?.unknowns;
    for (const [target, start] of starts) {
      target.classList.toggle("reachable", reachable.has(start.heaps) && start.unknowns === unknowns);
    }
  };
  return { element, isChoosable: starts.size > 0, markReachable };
}
