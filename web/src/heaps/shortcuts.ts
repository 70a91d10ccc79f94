// The ways to what a newcomer would not look for: the rule for every size, the check of a guess, and the program.

import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { words } from "../words";

/** The ready game that shows each at its best. */
export const SHOWCASES = { pattern: "wythoff.game", check: "lesson.game", program: "exam.game" } as const;
export type Shortcut = keyof typeof SHOWCASES;

export function shortcuts(names: Shortcut[], follow: (name: Shortcut) => void, title?: string): HTMLElement {
  return h(
    "div",
    { class: "line shortcuts screen-only" },
    title && h("p", { class: "quiet" }, title),
    names.map((name) => button(words().shortcuts[name], () => follow(name), "plain")),
  );
}

/** Brings it into sight, once all that stands above it in `results` has been worked out. */
export function reveal(name: Shortcut, results: HTMLElement, signal: AbortSignal): void {
  const attempt = (): void => {
    if (results.matches("[aria-busy]") || results.querySelector(".answers[aria-busy]")) return;
    const fold = results.querySelector<HTMLDetailsElement>("details.program-fold");
    if (name === "program" && fold) fold.open = true;
    if (results.querySelector("[aria-busy]")) return;
    watcher.disconnect();
    const tab = results.querySelector<HTMLElement>("[role=tab][aria-selected=true]");
    const guess = [...results.querySelectorAll("input")].find(
      (box) => box.getAttribute("aria-label") === words().guess,
    );
    const target = { pattern: tab, check: guess ?? tab, program: fold?.querySelector("summary") }[name];
    target?.focus({ preventScroll: true });
    (target?.closest("label") ?? target)?.scrollIntoView();
  };
  const watcher = new MutationObserver(attempt);
  watcher.observe(results, { subtree: true, attributeFilter: ["aria-busy"] });
  signal.addEventListener("abort", () => watcher.disconnect());
}
