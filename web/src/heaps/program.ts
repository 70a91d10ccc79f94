// The Python program that answers a game's questions, folded under the answers.

import type { Solver } from "../solver/solver";
import { button } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { save } from "../ui/files";
import { Outlet } from "../ui/outlet";
import { words } from "../words";

function listing(program: string): Child {
  const code = h("pre", { class: "program", tabindex: 0 }, program);
  const said = h("span", { class: "quiet", role: "status" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(program);
      fill(said, words().copied);
    } catch {
      getSelection()?.selectAllChildren(code);
    }
  };
  const actions = [
    button(words().copyProgram, copy),
    button(words().saveProgram, () => save("game.py", "text/x-python", program)),
  ];
  return [code, h("div", { class: "line" }, actions, said)];
}

/** The program is written only once the fold is opened. */
export function programFold(solver: Solver, signal: AbortSignal, game: string): HTMLElement {
  const outlet = new Outlet(signal);
  const fold = h(
    "details",
    { class: "program-fold screen-only" },
    h("summary", {}, words().program),
    outlet.element,
  );
  const load = (): void => outlet.load((current) => solver.run("python", { game }, current), listing);
  fold.addEventListener("toggle", load, { once: true });
  return fold;
}
