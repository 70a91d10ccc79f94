// The heap game: its rules on one side, and on the other all that follows from them.

import { writeLink } from "../link";
import type { Solver } from "../solver/solver";
import { button, textField } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { failure, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { words } from "../words";
import { editor } from "./editor";
import { results } from "./results";
import { saveLink, state } from "./state";

function sharing(): HTMLElement {
  const said = h("span", { role: "status", class: "quiet" });
  const copy = async (): Promise<void> => {
    const address = location.href.replace(/#.*/, "") + writeLink(state);
    try {
      await navigator.clipboard.writeText(address);
      fill(said, location.protocol === "file:" ? words().copiedFileLink : words().copied);
    } catch {
      const field = textField(words().link, address, () => {});
      fill(said, field);
      field.select();
    }
  };
  return h(
    "div",
    { class: "line screen-only" },
    button(words().copyLink, copy),
    button(words().print, print),
    said,
  );
}

export function heapsPage(solver: Solver, signal: AbortSignal): Child {
  const outlet = new Outlet(signal, { class: "stack" });
  const heading = h("h2", { class: "unseen", tabindex: -1 }, words().results);
  // On a phone the answers are below the fold, so a bar repeats them.
  const brief = h("span", { role: "status" });
  const toResults = (): void => {
    outlet.element.scrollIntoView();
    heading.focus({ preventScroll: true });
  };

  const down = button("↓", toResults, "icon");
  down.setAttribute("aria-label", words().toResults);

  const read = async (current: AbortSignal): Promise<void> => {
    const result = await solver.run("read", { game: state.game }, current);
    if ("value" in result) {
      const scene = { solver, signal: current, reading: result.value, markFault: rules.markFault, brief };
      outlet.show(h("section", { class: "card" }, prose(result.value.html)), results(scene), sharing());
      return;
    }
    if ("fault" in result) rules.markFault(result.fault);
    brief.textContent = words().noAnswer;
    const report = failure(result, () => outlet.begin(read));
    // The editor has announced the same fault.
    report.removeAttribute("role");
    outlet.show(report);
  };
  const rules = editor(() => {
    state.hasUnreadableLink = false;
    brief.textContent = "…";
    outlet.begin((current) => {
      saveLink();
      rules.markFault(undefined);
      return read(current);
    }, TYPING_PAUSE);
  });
  outlet.begin(read);

  return [
    state.hasUnreadableLink && h("p", { class: "notice fault", role: "alert" }, words().unreadableLink),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "screen-only" }, rules.element, h("div", { class: "brief" }, brief, down)),
      h("div", {}, heading, outlet.element),
    ),
  ];
}
