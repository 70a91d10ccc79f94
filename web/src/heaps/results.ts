// The answers to rules that could be read, and the views that go deeper.

import type { Assignment, Fault, Reading } from "../solver/protocol";
import type { Result, Solver } from "../solver/solver";
import { button, tabs, textField } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { save } from "../ui/files";
import { notes, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { words } from "../words";
import { programFold } from "./program";
import { saveLink, state, type ViewName } from "./state";
import { checkView } from "./views/check";
import { patternView } from "./views/pattern";
import { playView } from "./views/play";
import { solutionView } from "./views/solution";
import { tableView } from "./views/table";
import { treeView } from "./views/tree";
import type { View } from "./views/view";

const VIEWS: Record<ViewName, View> = {
  solution: solutionView,
  table: tableView,
  tree: treeView,
  pattern: patternView,
  play: playView,
  check: checkView,
};

interface Scene {
  solver: Solver;
  signal: AbortSignal;
  reading: Reading;
  markFault(fault: Fault | undefined): void;
  /** Takes the answer in a few words. */
  brief: HTMLElement;
}

export function results({ solver, signal, reading, markFault, brief }: Scene): Child {
  const { game } = state;
  const answers = new Outlet(signal, { class: "answers" });
  const panel = new Outlet(signal, { class: "panel" });
  const picker = h("div", { class: "line picker" });
  const deeper = h("section", { class: "card", hidden: true });
  const program = reading.hasQuestions && programFold(solver, signal, game);
  let suggested = new Map(reading.unknowns);
  let view: HTMLElement | undefined;

  const start = (): Assignment[] =>
    [...suggested].map(([name, value]) => [name, state.unknowns.get(name) ?? value]);
  const unknowns = (): string =>
    start()
      .map((pair) => pair.join(" = "))
      .join(", ");
  const showView = (pause = 0): void =>
    panel.begin((current) => {
      const { hasQuestions } = reading;
      view = VIEWS[state.view]({ solver, signal: current, game, unknowns: unknowns(), hasQuestions });
      panel.show(view);
    }, pause);

  /** Reports a failure where the user is typing too. */
  const watch = async <Value>(job: Promise<Result<Value>>): Promise<Result<Value>> => {
    const result = await job;
    markFault("fault" in result ? result.fault : undefined);
    if (!("value" in result)) brief.textContent = words().noAnswer;
    return result;
  };
  const solve = (pause = 0): void =>
    answers.load(
      (current) => watch(solver.run("solve", { game, unknowns: unknowns() }, current)),
      (answer) => {
        brief.textContent = [unknowns(), words().verdict[answer.winner ?? "draw"]].filter(Boolean).join(": ");
        showDeeper();
        return [prose(answer.html), notes(answer.notes)];
      },
      pause,
    );
  const ask = (): void =>
    answers.load(
      (current) => watch(solver.run("ask", { game }, current)),
      (answer) => {
        const replies = answer.replies.map(
          ([values, isComplete]) => `${values || "—"}${isComplete ? "" : " (?)"}`,
        );
        brief.textContent = `${words().answers}: ${replies.join("; ")}`;
        const found = new Map(answer.found);
        suggested = new Map(reading.unknowns.map(([name, value]) => [name, found.get(name) ?? value]));
        showPicker();
        showDeeper();
        return [prose(answer.html), answer.isAbridged && allValues(), notes(answer.notes)];
      },
    );

  function allValues(): Child {
    const saving = new Outlet(signal);
    const saveAll = (): void =>
      saving.load(
        (current) => solver.run("values", { game }, current),
        (text) => void save("answers.txt", "text/plain", text),
      );
    return h("div", { class: "screen-only" }, button(words().saveValues, saveAll), saving.element);
  }

  function showPicker(): void {
    const field = ([name, value]: Assignment): Child => {
      const choose = (typed: string): void => {
        state.unknowns.set(name, typed.trim());
        saveLink();
        if (!reading.hasQuestions) solve(TYPING_PAUSE);
        if (view) showView(TYPING_PAUSE);
      };
      return h("label", {}, `${name} = `, textField(`${name} =`, value, choose, { class: "short" }));
    };
    picker.hidden = suggested.size === 0;
    fill(picker, h("span", {}, words().oneStart), start().map(field));
  }

  function showDeeper(): void {
    deeper.hidden = false;
    if (!view) showView();
  }

  const choose = (chosen: ViewName): void => {
    state.view = chosen;
    saveLink();
    showView();
  };
  const bar = tabs(words().deeper, words().views, state.view, panel.element, choose);
  fill(deeper, bar, reading.hasQuestions && picker, panel.element);
  showPicker();
  if (reading.hasQuestions) ask();
  else solve();
  return [
    h("section", { class: "card answer-card" }, !reading.hasQuestions && picker, answers.element, program),
    deeper,
  ];
}
