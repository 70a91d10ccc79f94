// A list in the form, whose items can be edited, added and removed.

import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import type { Sheet } from "./fields";
import type { Item } from "./item";

interface ListPlan {
  items: Item[];
  /** An item's name, by its number from 1. The name of its first control begins with it. */
  name(number: number): string;
  controls(item: Item, name: string): Child;
  addLabel: string;
  add(): void;
  kind?: string;
}

export function list(sheet: Sheet, plan: ListPlan): HTMLElement {
  const addLabel = `+ ${plan.addLabel}`;
  const row = (item: Item, index: number): HTMLElement => {
    const name = plan.name(index + 1);
    const drop = (): void => {
      sheet.draft.remove(item);
      sheet.save();
      sheet.redraw(addLabel);
    };
    const remove = button("", drop, "icon remove");
    remove.title = words().remove(name);
    remove.setAttribute("aria-label", remove.title);
    return h("div", { class: "item" }, h("div", { class: "line" }, plan.controls(item, name)), remove);
  };
  const add = (): void => {
    plan.add();
    sheet.save();
    sheet.redraw(plan.name(plan.items.length + 1));
  };
  return h("div", { class: `items ${plan.kind ?? ""}` }, plan.items.map(row), button(addLabel, add, "plain"));
}
