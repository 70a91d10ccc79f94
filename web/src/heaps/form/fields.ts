// The controls of an item's parts.

import { menu, type Options, textField } from "../../ui/controls";
import type { Draft } from "./draft";
import { type Item, isFormula, type Key, type Parts } from "./item";

/** What the sections of the form are drawn with. */
export interface Sheet {
  draft: Draft;
  /** Each item's boxes, for a fault to be shown in. */
  boxes: Map<Item, HTMLInputElement[]>;
  save(): void;
  /** Draws the form anew, and puts the focus back or on the control with this name. */
  redraw(focused?: string): void;
  /** The library's parts of a text that was typed as one item. */
  reread(key: Key, text: string): Promise<Parts | undefined>;
  /** Tells whether the new letter was taken. */
  rename(from: string, to: string): Promise<boolean>;
}

type Look = Parameters<typeof textField>[3];
export const FORMULA: Look = { class: "wide code" };
export const NUMBER: Look = { class: "short" };

export function box(
  sheet: Sheet,
  item: Item,
  part: keyof Parts,
  name: string,
  look: Look,
  onEdit?: () => void,
): HTMLInputElement {
  const edit = (text: string): void => {
    item.parts[part] = text;
    item.hasOwnFormula ||= part === "formula";
    onEdit?.();
    sheet.save();
  };
  const field = textField(name, item.parts[part], edit, look);
  sheet.boxes.set(item, [...(sheet.boxes.get(item) ?? []), field]);
  return field;
}

export function choice(
  sheet: Sheet,
  item: Item,
  part: keyof Parts,
  name: string,
  options: Options<string>,
  onChoose?: (value: string) => void,
): HTMLSelectElement {
  return menu(name, options, item.parts[part], (value) => {
    onChoose?.(value);
    item.parts[part] = value;
    sheet.save();
    sheet.redraw();
  });
}

/**
 * The menu of an item's kinds, some of which are a formula. Leaving a formula, the item takes the parts that the
 * library finds in it, and `missing` gives the others. The formula itself is kept for the way back.
 */
export function kindMenu(
  sheet: Sheet,
  item: Item,
  name: string,
  options: Options<string>,
  missing: (parts: Parts) => Partial<Parts>,
): HTMLSelectElement {
  const keyOf = (kind: string): Key =>
    kind === "takeFormula" ? "take" : item.key === "take" ? "move" : item.key;
  const choose = async (kind: string): Promise<void> => {
    const { kind: old, formula } = item.parts;
    if (isFormula(old) && !isFormula(kind) && item.hasOwnFormula && formula !== item.read) {
      const found = await sheet.reread(keyOf(old), formula);
      if (found) Object.assign(item.parts, found, { formula });
      item.read = formula;
    }
    if (isFormula(kind) && !item.hasOwnFormula) {
      item.parts.kind = item.lastPlainKind;
      item.parts.formula = sheet.draft.asFormula(item, keyOf(kind));
    }
    if (!isFormula(kind)) {
      Object.assign(item.parts, missing(item.parts));
      item.lastPlainKind = kind;
    }
    item.parts.kind = kind;
    sheet.save();
    sheet.redraw();
  };
  return menu(name, options, item.parts.kind, choose);
}
