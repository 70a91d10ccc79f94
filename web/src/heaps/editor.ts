// The rules as a form or as text. The text is the only state, so the two cannot part.

import type { Fault } from "../solver/protocol";
import { button, toggle } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { words } from "../words";
import { formEditor } from "./form/form";
import { examples } from "./gallery";
import { state } from "./state";
import { textEditor } from "./text-editor";

export interface Editor {
  element: HTMLElement;
  markFault(fault: Fault | undefined): void;
}

/** `onEdit` is told whether a ready game has replaced the rules. */
export function editor(onEdit: (isReadyGame: boolean) => void): Editor {
  const holder = h("div");
  let current: Editor;
  let lastFault: Fault | undefined;

  const edit = (game: string, isReadyGame = false): void => {
    state.game = game;
    onEdit(isReadyGame);
  };
  const show = (): void => {
    current = (state.editor === "form" ? formEditor : textEditor)(state.game, edit);
    fill(holder, current.element);
    current.markFault(lastFault);
  };
  const switchTo = (kind: typeof state.editor): void => {
    state.editor = kind;
    show();
  };
  const open = (rules: string): void => {
    gallery.open = false;
    gallery.querySelector("summary")?.focus();
    state.unknowns.clear();
    lastFault = undefined;
    edit(rules, true);
    show();
  };
  const cards = examples().map(({ title, description, rules }) =>
    button(
      [h("strong", {}, title), " ", h("span", { class: "quiet" }, description)],
      () => open(rules),
      "example",
    ),
  );
  const gallery = h("details", { class: "gallery" }, h("summary", {}, words().gallery), h("div", {}, cards));
  show();

  const modes = toggle(words().editorKind, words().editors, state.editor, switchTo);
  return {
    element: h(
      "section",
      { class: "card stack" },
      h("div", { class: "line spread" }, h("h2", {}, words().game), modes),
      gallery,
      holder,
    ),
    markFault(fault) {
      lastFault = fault;
      current.markFault(fault);
    },
  };
}
