// Paper does not scroll: a browser shrinks the whole page to fit a wide table, or cuts the table off.

/** In characters, as many as fit across A4. */
const WIDEST_TABLE = 70;
const CELL_PADDING = 2;

/** Cuts each wide table into several, each of which repeats the first column. */
export function foldWideTables(text: HTMLElement): HTMLElement {
  for (const table of text.querySelectorAll("table")) {
    const widths: number[] = [];
    for (const cell of table.querySelectorAll<HTMLTableCellElement>("th, td")) {
      const content = cell.textContent ?? "";
      const unbroken = cell.tagName === "TH" ? content.split(" ") : [content];
      const width = Math.max(...unbroken.map((piece) => piece.length)) + CELL_PADDING;
      widths[cell.cellIndex] = Math.max(widths[cell.cellIndex] ?? 0, width);
    }
    const [first = 0, ...others] = widths;
    const pieces: number[][] = [];
    let used = Number.POSITIVE_INFINITY;
    for (const [at, width] of others.entries()) {
      if (used + width > WIDEST_TABLE) {
        pieces.push([0]);
        used = first;
      }
      pieces[pieces.length - 1]?.push(at + 1);
      used += width;
    }
    if (pieces.length < 2) continue;
    const holder = table.closest(".table") ?? table;
    const withOnly = (columns: number[]): Element => {
      const copy = holder.cloneNode(true) as Element;
      const cells = [...copy.querySelectorAll<HTMLTableCellElement>("th, td")];
      for (const cell of cells.filter(({ cellIndex }) => !columns.includes(cellIndex))) cell.remove();
      return copy;
    };
    holder.replaceWith(...pieces.map(withOnly));
  }
  return text;
}
