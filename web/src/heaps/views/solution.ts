import type { Result } from "../../solver/solver";
import { button } from "../../ui/controls";
import { type Child, h, prose } from "../../ui/dom";
import { save, saveWord } from "../../ui/files";
import { notes, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { shown } from "./choices";
import { scopeToggle, type View } from "./view";

export const solutionView: View = ({ solver, signal, game, unknowns, hasQuestions }) => {
  const outlet = new Outlet(signal);
  const saving = new Outlet(signal, { class: "screen-only" });
  const start = (): string => (hasQuestions && !shown.oneStart ? "" : unknowns);
  const saveSheet = (): void =>
    saving.load(
      (current) => solver.run("sheet", { game, unknowns: start() }, current),
      (sheet) => {
        save("solution.html", "text/html", sheet);
        return undefined;
      },
    );
  const saveAsWord = (): void =>
    saving.load(
      (current) => solver.run("sheet_docx", { game, unknowns: start() }, current),
      (bytes) => saveWord("solution.docx", bytes),
    );
  const load = (): void => {
    const fixed = start();
    const job = async (current: AbortSignal): Promise<Result<Child>> => {
      const request = { game, unknowns: fixed };
      // The answers above are those of the questions, so one start needs its own.
      const answer = hasQuestions && fixed ? await solver.run("solve", request, current) : undefined;
      if (answer && !("value" in answer)) return answer;
      const working = await solver.run("solution", request, current);
      if (!("value" in working)) return working;
      const { html } = working.value;
      const opening = answer && [
        h("p", { class: "print-only" }, words().fromStart(fixed)),
        prose(answer.value.html),
        notes(answer.value.notes),
      ];
      return { value: [opening, html ? prose(html) : h("p", {}, words().nothingToAdd)] };
    };
    outlet.load(job, (content) => content);
  };
  load();
  const scope = hasQuestions && unknowns && scopeToggle(words().forQuestions, unknowns, load);
  const saver = h(
    "div",
    { class: "line screen-only" },
    button(words().saveSolution, saveSheet),
    button(words().saveWord, saveAsWord),
  );
  return h("div", {}, h("div", { class: "line screen-only" }, scope), outlet.element, saver, saving.element);
};
