// Buttons and fields, each with a name that a screen reader can speak.

import { type Child, h, newId } from "./dom";

export type Options<Value extends string> = Partial<Record<Value, string>>;

/** `action` gets neither the event nor the button, which a function of the browser's own would refuse. */
export function button(label: Child, action: () => void, kind = ""): HTMLButtonElement {
  return h("button", { type: "button", class: kind, click: () => action() }, label);
}

/** A line of buttons that act on a result. */
export function actions(...buttons: Child[]): HTMLElement {
  return h("div", { class: "line screen-only result-actions" }, buttons);
}

/** The result in `place` is out of date, and must not be saved or printed as the new one. */
export function disableActions(place: HTMLElement): void {
  for (const each of place.querySelectorAll<HTMLButtonElement>(".result-actions button"))
    each.disabled = true;
}

export function textField(
  name: string,
  value: string,
  onEdit: (value: string) => void,
  attributes: { class?: string; placeholder?: string; inputmode?: string } = {},
): HTMLInputElement {
  const typing = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const field = h("input", { type: "text", "aria-label": name, value, ...typing, ...attributes });
  // A short field grows with its text, since a clipped number reads as another number.
  const measure = (): void => field.style.setProperty("--length", `${field.value.length}`);
  measure();
  field.addEventListener("input", () => {
    measure();
    onEdit(field.value);
  });
  return field;
}

export function menu<Value extends string>(
  name: string,
  options: Options<Value>,
  value: Value,
  onChoose: (value: Value) => void,
): HTMLSelectElement {
  const items = Object.entries<string | undefined>(options).map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label),
  );
  const select = h("select", { "aria-label": name }, items);
  select.addEventListener("change", () => onChoose(select.value as Value));
  return select;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

export function checkbox(label: string, checked: boolean, onToggle: (checked: boolean) => void): HTMLElement {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onToggle(box.checked));
  return h("label", { class: "checkbox" }, box, label);
}

/** Radio buttons that look like one switch. */
export function toggle<Value extends string>(
  name: string,
  options: Options<Value>,
  value: Value,
  onChoose: (value: Value) => void,
): HTMLElement {
  const group = newId();
  const choices = Object.entries<string | undefined>(options).map(([key, label]) => {
    const change = (): void => onChoose(key as Value);
    const radio = h("input", { type: "radio", name: group, value: key, checked: key === value, change });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("div", { class: "toggle", role: "radiogroup", "aria-label": name }, choices);
}

export function tabs<Value extends string>(
  name: string,
  options: Record<Value, string>,
  value: Value,
  panel: HTMLElement,
  onChoose: (value: Value) => void,
): HTMLElement {
  const keys = Object.keys(options) as Value[];
  panel.id = newId();
  panel.setAttribute("role", "tabpanel");
  const mark = (chosen: Value): void => {
    for (const [index, tab] of buttons.entries()) {
      const isChosen = keys[index] === chosen;
      tab.setAttribute("aria-selected", `${isChosen}`);
      tab.tabIndex = isChosen ? 0 : -1;
      if (isChosen) panel.setAttribute("aria-labelledby", tab.id);
    }
  };
  const buttons = keys.map((key, index) => {
    const click = (): void => {
      mark(key);
      onChoose(key);
    };
    const keydown = (event: Event): void => {
      const targets = { ArrowLeft: index - 1, ArrowRight: (index + 1) % keys.length, Home: 0, End: -1 };
      const target = targets[(event as KeyboardEvent).key as keyof typeof targets];
      if (target === undefined) return;
      event.preventDefault();
      buttons.slice(target)[0]?.focus();
      buttons.slice(target)[0]?.click();
    };
    const roles = { type: "button", role: "tab", id: newId(), "aria-controls": panel.id };
    return h("button", { ...roles, click, keydown }, options[key]);
  });
  mark(value);
  return h("div", { class: "tabs", role: "tablist", "aria-label": name }, buttons);
}
