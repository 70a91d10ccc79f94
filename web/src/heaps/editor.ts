// The rules as a form or as text. The text is the only state, so the two cannot part.

import type { Fault } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { button, toggle } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { words } from "../words";
import { formEditor } from "./form/form";
import { examples } from "./gallery";
import { state } from "./state";
import { textEditor } from "./text-editor";
import { canStep, type Direction, remember } from "./undo";

export interface Editor {
  element: HTMLElement;
  /** Gives the fault as it was told to the user. */
  markFault(fault: Fault | undefined): Fault | undefined;
}

interface Listeners {
  onEdit(): void;
  onReadyGame(rules: string): void;
  onStep(direction: Direction): void;
  makeWay(): void;
}

export function editor(solver: Solver, signal: AbortSignal, listeners: Listeners): Editor {
  const holder = h("div");
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  let current: Editor;
  let lastFault: Fault | undefined;

  const stepButtons = (["back", "forward"] as const).map((direction) => {
    const press = (): unknown => canStep(direction) && listeners.onStep(direction);
    const control = button(direction === "back" ? "↶" : "↷", press, `icon ${direction}`);
    control.title = words().editSteps[direction];
    control.setAttribute("aria-label", control.title);
    return { direction, control };
  });
  const markSteps = (): void => {
    for (const { direction, control } of stepButtons)
      control.setAttribute("aria-disabled", `${!canStep(direction)}`);
  };
  const onEdit = (game: string): void => {
    if (game === state.game) return;
    remember();
    state.game = game;
    markSteps();
    listeners.onEdit();
  };
  const show = (): void => {
    shown.abort();
    shown = new AbortController();
    const host = { solver, signal: shown.signal, onEdit, makeWay: listeners.makeWay };
    current = state.editor === "form" ? formEditor(state.game, host) : textEditor(state.game, onEdit);
    fill(holder, current.element);
    current.markFault(lastFault);
  };
  const switchTo = (kind: typeof state.editor): void => {
    state.editor = kind;
    show();
    listeners.makeWay();
  };
  const cards = examples().map(({ title, description, rules }) =>
    button(
      [h("strong", {}, title), " ", h("span", { class: "quiet" }, description)],
      () => listeners.onReadyGame(rules),
      "example",
    ),
  );
  const gallery = h("details", { class: "gallery" }, h("summary", {}, words().gallery), h("div", {}, cards));
  markSteps();
  show();

  const modes = toggle(words().editorKind, words().editors, state.editor, switchTo);
  const tools = h(
    "div",
    { class: "line tools" },
    stepButtons.map(({ control }) => control),
    modes,
  );
  return {
    element: h(
      "section",
      { class: "card stack" },
      h("div", { class: "line spread" }, h("h2", {}, words().game), tools),
      gallery,
      holder,
    ),
    markFault(fault) {
      lastFault = fault;
      return current.markFault(fault);
    },
  };
}
