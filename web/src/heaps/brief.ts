// On a phone the answers are below the fold, so a bar repeats them, or says what is wrong.

import type { Fault } from "../solver/protocol";
import { button } from "../ui/controls";
import { fill, h, prose } from "../ui/dom";
import { words } from "../words";

export interface BriefBar {
  element: HTMLElement;
  /** Takes the answer in a few words. */
  answer: HTMLElement;
  showFault(fault: Fault | undefined): void;
}

export function briefBar(toResults: () => void, toFault: () => void): BriefBar {
  const answer = h("span", { role: "status" });
  const cause = h("span", { hidden: true });
  const go = button("", () => (cause.hidden ? toResults() : toFault()), "icon");
  const element = h("div", { class: "brief" }, answer, cause, go);
  const showFault = (fault: Fault | undefined): void => {
    answer.hidden = element.classList.toggle("failed", fault !== undefined);
    cause.hidden = !fault;
    fill(cause, fault && [fault.isLimit ? words().limit : words().error, " ", prose(fault.cause, "span")]);
    go.textContent = fault ? "!" : "↓";
    go.setAttribute("aria-label", fault ? words().toFault : words().toResults);
  };
  showFault(undefined);
  return { element, answer, showFault };
}
