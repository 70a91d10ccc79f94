// The bar that shows how far long work has come, and cancels it.

import type { Solver } from "../solver/solver";
import { words } from "../words";
import { button } from "./controls";
import { h } from "./dom";

/** Quick jobs end before the bar would flicker into view. */
const QUIET_MILLISECONDS = 400;

export function activityBar(solver: Solver): HTMLElement {
  const done = h("span", { class: "quiet", "aria-hidden": "true" });
  const title = h("span", { role: "status" });
  const bar = h(
    "aside",
    { class: "activity", hidden: true, "aria-label": words().working },
    h("progress", { "aria-label": words().working }),
    h("span", { class: "activity-text" }, title, " ", done),
    button(words().cancel, () => solver.cancel()),
  );
  let timer: number | undefined;
  solver.onActivity = (activity) => {
    if (typeof activity === "string") {
      done.textContent = activity;
      return;
    }
    clearTimeout(timer);
    bar.hidden = true;
    title.textContent = done.textContent = "";
    if (!activity) return;
    timer = window.setTimeout(() => {
      bar.hidden = false;
      title.textContent = words().working;
    }, QUIET_MILLISECONDS);
  };
  return bar;
}
