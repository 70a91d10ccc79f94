// The form's heaps, and the ranges of their unknowns.

import { textField } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import type { Lines } from "./lines";
import { list } from "./list";

type Range = { name: string; low: string; high: string; typed?: string };

function readRange(typed: string): Range {
  const [, name, low = "", high = ""] =
    /^(\p{Lu})\s+(?:in|из|в)\s+(-?\w*)\s*\.\.\s*(-?\w*)$/u.exec(typed) ?? [];
  return name ? { name, low, high } : { name: "", low, high, typed };
}

/** The unknown that questions are about. */
export function mainUnknown(lines: Lines): string | undefined {
  const range = lines.values("range")[0] ?? "";
  // In `1 ≤ S ≤ 53` it stands between its bounds.
  return (/[<≤]=?\s*(\p{Lu})\s*[<≤]/u.exec(range) ?? /(\p{Lu})/u.exec(range))?.[1];
}

/** Without an end, no size is too large to matter, so the range must have a bound of its own. */
export function usualRange(name: string, lines: Lines): string {
  const [, orEqual, bound] = /^\p{L}+\s*<(=?)\s*(\d{1,9})$/u.exec(lines.values("end")[0] ?? "") ?? [];
  // Beside other heaps, a smaller one may also be a start.
  if (bound && lines.heaps().join() === name) return `${name} in ${Number(bound) + (orEqual ? 1 : 0)}..`;
  return `${name} in 1..${lines.values("end").length > 0 ? "" : "100"}`;
}

export function startFields(lines: Lines, onHeapsEdit: () => void): Child {
  const ranges = lines.values("range").map(readRange);
  const saveRanges = (): void =>
    lines.set(
      "range",
      ranges.map(({ name, low, high, typed }) => typed ?? `${name} in ${low}..${high}`),
    );
  const rangeList = list<Range>({
    items: ranges,
    name: words().unknownNumber,
    controls: (range, name, change) =>
      range.typed === undefined
        ? [
            textField(words().letterOf(name), range.name, (text) => change({ name: text }), {
              class: "letter",
            }),
            words().from,
            textField(words().lowOf(name), range.low, (low) => change({ low }), { class: "short" }),
            words().to,
            textField(words().highOf(name), range.high, (high) => change({ high }), {
              class: "short",
              placeholder: "∞",
            }),
          ]
        : textField(name, range.typed, (typed) => change({ typed }), { class: "wide code" }),
    addLabel: words().addUnknown,
    fresh: () => ({
      name: [..."SKMNP"].find((name) => ranges.every((range) => range.name !== name)) ?? "",
      low: "1",
      high: "20",
    }),
    save: saveRanges,
  });

  const heaps = lines.heaps().map((size) => ({ size }));
  const heapList = list({
    items: heaps,
    name: words().heapNumber,
    controls: (heap, name, change) =>
      textField(name, heap.size, (size) => change({ size }), { class: "short" }),
    addLabel: words().addHeap,
    fresh: () => ({ size: "5" }),
    kind: "inline",
    save() {
      lines.set("heaps", heaps.length > 0 ? [heaps.map((heap) => heap.size).join(", ")] : []);
      onHeapsEdit();
      const letter = heaps.map((heap) => heap.size.trim()).find((size) => /^\p{Lu}$/u.test(size));
      if (!letter || ranges.length > 0) return;
      ranges.push(readRange(usualRange(letter, lines)));
      saveRanges();
      rangeList.redraw();
    },
  });
  const thing = textField(
    words().thing,
    lines.values("thing")[0] ?? "",
    (noun) => lines.set("thing", noun.trim() ? [noun] : []),
    { class: "wide", placeholder: words().thingExamples },
  );
  return [
    h("p", { class: "quiet" }, words().heapsHelp),
    heapList.element,
    rangeList.element,
    h("p", {}, thing),
  ];
}
