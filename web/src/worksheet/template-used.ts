// The template that was made for a plain game or a statement.

import { button } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { words } from "../words";

export function templateUsed(template: string | null, edit: (text: string) => void): Child {
  if (template === null) return undefined;
  return h(
    "section",
    { class: "card stack screen-only" },
    h("h3", {}, words().templateUsed),
    h("pre", {}, template),
    h(
      "div",
      {},
      button(words().editTemplateUsed, () => edit(template)),
    ),
  );
}
