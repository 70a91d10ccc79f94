// A list in the form, whose items can be edited, added and removed.

import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { words } from "../../words";

export interface ListPlan<Item> {
  items: Item[];
  /** An item's name, by its number from 1. */
  name(number: number): string;
  /** `change` takes new values for the item. With `reshapes`, its controls are then laid out anew. */
  controls(item: Item, name: string, change: (values: Partial<Item>, reshapes?: boolean) => void): Child;
  addLabel: string;
  fresh(): Item;
  save(): void;
  kind?: string;
}

export interface List {
  element: HTMLElement;
  redraw(): void;
}

const CONTROLS = "input, select, button";

export function list<Item extends object>(plan: ListPlan<Item>): List {
  const element = h("div", { class: `items ${plan.kind ?? ""}` });
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];

  const row = (item: Item, index: number): HTMLElement => {
    const name = plan.name(index + 1);
    const change = (values: Partial<Item>, reshapes = false): void => {
      Object.assign(item, values);
      plan.save();
      if (!reshapes) return;
      const focused = controls().indexOf(document.activeElement as HTMLElement);
      redraw();
      controls()[focused]?.focus();
    };
    const remove = button(
      "",
      () => {
        plan.items.splice(index, 1);
        plan.save();
        redraw();
        add.focus();
      },
      "icon remove",
    );
    remove.title = words().remove(name);
    remove.setAttribute("aria-label", remove.title);
    return h(
      "div",
      { class: "item" },
      h("div", { class: "line" }, plan.controls(item, name, change)),
      remove,
    );
  };
  const add = button(
    `+ ${plan.addLabel}`,
    () => {
      plan.items.push(plan.fresh());
      plan.save();
      redraw();
      add.previousElementSibling?.querySelector<HTMLElement>(CONTROLS)?.focus();
    },
    "plain",
  );
  const redraw = (): void => fill(element, plan.items.map(row), add);
  redraw();
  return { element, redraw };
}
