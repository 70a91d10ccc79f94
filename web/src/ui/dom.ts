// Elements from text. Strings always become text nodes; only `prose` takes markup, and only the library's.

import type { Html } from "../solver/protocol";
import { words } from "../words";

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child ? [child] : [];
}

/** A function among the attributes listens for the event of that name. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

/** In characters. Laying out more holds the page up, so it waits until it is asked for. */
const LONGEST_PROSE = 1_000_000;

// Paper has no buttons to press.
addEventListener("beforeprint", () => {
  for (const button of document.querySelectorAll<HTMLElement>("button.long-text")) button.click();
});

export function prose(html: Html, tag: "div" | "span" = "div"): HTMLElement {
  const element = h(tag, { class: "prose" });
  const show = (): void => {
    element.innerHTML = html;
  };
  if (html.length > LONGEST_PROSE)
    fill(element, h("button", { type: "button", class: "long-text", click: show }, words().showLongText));
  else show();
  return element;
}

/** An image runs no script, whatever its SVG holds. */
export function picture(svg: string, description: string): HTMLElement {
  const image = h("img", {
    src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`,
    alt: description,
  });
  return h("div", { class: "picture", tabindex: 0, role: "group", "aria-label": description }, image);
}

let lastId = 0;

export function newId(): string {
  return `id${++lastId}`;
}
