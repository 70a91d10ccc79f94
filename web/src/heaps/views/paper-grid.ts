// A grid for paper, which does not scroll: bands of as many columns as fit a sheet in type that can be read.

import type { Cell } from "../../solver/protocol";
import { h } from "../../ui/dom";

/** The characters across a sheet of A4 in a band's type. */
const SHEET_WIDTH = 92;

export function paperGrid(columns: string[], lines: [string, (Cell | null)[]][]): HTMLElement {
  const longest = (texts: string[]): number => Math.max(1, ...texts.map((text) => text.length));
  const marks = lines.flatMap(([, cells]) => cells.map((cell) => cell?.mark ?? ""));
  const room = SHEET_WIDTH - longest(lines.map(([label]) => label));
  const most = Math.max(1, Math.floor(room / (longest([...columns, ...marks]) + 1)));
  const count = Math.ceil(columns.length / most);
  const width = Math.ceil(columns.length / count);
  const band = (index: number): HTMLElement => {
    const within = <Item>(items: Item[]): Item[] => items.slice(index * width, (index + 1) * width);
    const titles = within(columns).map((title) => h("th", {}, title));
    const rows = lines
      .filter(([, cells]) => within(cells).some((cell) => cell && (count === 1 || !cell.over)))
      .map(([label, cells]) => {
        const marked = within(cells).map((cell) =>
          h("td", { class: cell?.over ? "over" : cell?.outcome }, cell?.mark),
        );
        return h("tr", {}, h("th", {}, label), marked);
      });
    return h("table", {}, h("thead", {}, h("tr", {}, h("td"), titles)), h("tbody", {}, rows));
  };
  return h(
    "div",
    { class: "print-only bands" },
    Array.from({ length: count }, (_, index) => band(index)),
  );
}
