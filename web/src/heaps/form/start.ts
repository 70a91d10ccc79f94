// The form's heaps, and the ranges of their unknowns.

import { textField } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { words } from "../../words";
import type { Draft } from "./draft";
import { box, FORMULA, NUMBER, type Sheet } from "./fields";
import type { Item } from "./item";
import { list } from "./list";

/** The unknown that questions are about. */
export function mainUnknown(draft: Draft): string {
  return draft.items("range")[0]?.parts.name || "S";
}

/** Without an end, no size is too large to matter, so the range must have a bound of its own. */
export function addUsualRange(draft: Draft, name: string): void {
  const { kind, relation, amount } = draft.only("end", { kind: "none" }).parts;
  // Beside other heaps, a smaller one may also be a start.
  const shrinks =
    draft.items("heaps").length === 1 &&
    kind !== "none" &&
    relation.startsWith("<") &&
    /^\d{1,9}$/.test(amount);
  const low = shrinks ? Number(amount) + Number(relation === "<=") : 1;
  draft.add("range", { kind: "range", name, low: `${low}`, high: kind === "none" ? "100" : "" });
}

function rangeControls(sheet: Sheet, range: Item, name: string): Child {
  if (range.parts.kind === "formula") return box(sheet, range, "formula", name, FORMULA);
  const refusal = h("div", { role: "status" });
  const rename = async (letter: string): Promise<void> => {
    const isTaken = await sheet.rename(range.parts.name, letter.trim());
    fill(refusal, !isTaken && h("p", { class: "notice fault" }, words().badLetter(range.parts.name)));
  };
  return [
    textField(words().letterOf(name), range.parts.name, rename, { class: "letter" }),
    words().from,
    box(sheet, range, "low", words().lowOf(name), NUMBER),
    words().to,
    box(sheet, range, "high", words().highOf(name), { ...NUMBER, placeholder: "∞" }),
    refusal,
  ];
}

export function startFields(sheet: Sheet): Child {
  const { draft } = sheet;
  const ranges = draft.items("range");
  /** A first letter among the heaps brings its range, which goes again with the letter unless it was changed. */
  const followLetters = (): void => {
    const sizes = draft.items("heaps").map((heap) => heap.parts.formula.trim());
    const letter = sizes.find((size) => /^\p{Lu}$/u.test(size));
    const [range] = draft.items("range");
    if (letter && !range) {
      addUsualRange(draft, letter);
      for (const added of draft.items("range")) broughtByHeap.add(added);
    } else if (range && broughtByHeap.has(range) && isUnused(draft, range)) {
      draft.remove(range);
      followLetters();
    } else return;
    sheet.redraw();
  };
  const thing = draft.only("thing", {});
  const freeLetter = [..."SKMNP"].find((name) => ranges.every((range) => range.parts.name !== name)) ?? "Q";
  return [
    h("p", { class: "quiet" }, words().heapsHelp),
    list(sheet, {
      items: draft.items("heaps"),
      name: words().heapNumber,
      controls: (heap, name) => box(sheet, heap, "formula", name, NUMBER, followLetters),
      addLabel: words().addHeap,
      add: () => draft.add("heaps", { formula: "5" }),
      kind: "inline",
    }),
    list(sheet, {
      items: ranges,
      name: words().unknownNumber,
      controls: (range, name) => rangeControls(sheet, range, name),
      addLabel: words().addUnknown,
      add: () => draft.add("range", { kind: "range", name: freeLetter, low: "1", high: "20" }),
    }),
    h(
      "p",
      {},
      box(sheet, thing, "formula", words().thing, { class: "wide", placeholder: words().thingExamples }),
    ),
  ];
}

const broughtByHeap = new WeakSet<Item>();

function isUnused(draft: Draft, range: Item): boolean {
  const { name, low, high } = range.parts;
  const others = draft.items("heaps", "move", "take", "end", "winner", "ask");
  const isUsed = others.some((item) => draft.written(item)?.[1].includes(name));
  return !isUsed && low === range.first.low && high === range.first.high;
}
