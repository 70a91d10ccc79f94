// A row of numbers: the best run, or the scoring game.

import { parseExact } from "../solver/exact";
import type { Html, ScoredAnswer } from "../solver/protocol";
import type { Result, Solver } from "../solver/solver";
import { button } from "../ui/controls";
import { type Child, h, picture, prose } from "../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { words } from "../words";
import { type Halving, halvingSteps } from "./halving";
import { rowInput, rowState } from "./input";
import { type Scoring, scoringSteps } from "./scoring";

/** What the answers of both jobs have. */
type RowAnswer = Omit<ScoredAnswer, "players">;

/** The scoring game's answer opens with the English word that a contest's judge expects. */
function withoutJudgesWord(html: Html): HTMLElement {
  const text = prose(html);
  text.querySelector("p")?.remove();
  return text;
}

function present(answer: RowAnswer, summary: Child, plot: Child, steps: Child): Child {
  const working = h(
    "details",
    { class: "printed" },
    h("summary", {}, words().wholeWorking),
    prose(answer.working),
  );
  return [
    h(
      "section",
      { class: "card answer-card" },
      h("h3", {}, words().answer),
      h("div", { class: "row-answer", role: "status" }, summary),
      notes(answer.notes),
      plot,
    ),
    answer.working && h("section", { class: "card" }, h("div", { class: "screen-only" }, steps), working),
    h("div", { class: "line screen-only" }, button(words().print, () => print())),
  ];
}

export function rowsPage(solver: Solver, signal: AbortSignal): Child {
  const outlet = new Outlet(signal, { class: "stack" });
  const watch = async <Value extends RowAnswer>(job: Promise<Result<Value>>): Promise<Result<Value>> => {
    const result = await job;
    if (!("value" in result) || result.value.notes.length > 0) input.showReading();
    return result;
  };
  const load = (pause = TYPING_PAUSE): void => {
    const settings = { ...rowState.settings, name: rowState.file?.name ?? "" };
    const row = rowState.file ?? new Blob([rowState.texts[rowState.job]]);
    if (rowState.job === "segment") {
      outlet.load(
        (current) => watch(solver.run("segment", settings, current, row)),
        (answer) => {
          const { explanation } = parseExact<{ explanation?: Halving }>(answer.json);
          const plot = h("div", { class: "fitted" }, picture(answer.svg, words().plot));
          return present(
            answer,
            prose(answer.html),
            plot,
            explanation && halvingSteps(explanation, settings.changes),
          );
        },
        pause,
      );
    } else {
      outlet.load(
        (current) => watch(solver.run("scoring", settings, current, row)),
        (answer) =>
          present(
            answer,
            withoutJudgesWord(answer.html),
            undefined,
            scoringSteps(parseExact<{ explanation: Scoring }>(answer.json).explanation, answer.players),
          ),
        pause,
      );
    }
  };
  const input = rowInput(load, signal);
  load(0);
  const results = h("div", {}, h("h2", { class: "unseen" }, words().results), outlet.element);
  return h("div", { class: "columns" }, input.element, results);
}
