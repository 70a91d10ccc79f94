// A row of numbers: the best run, or the scoring game.

import { parseExact } from "../solver/exact";
import type { Html, Jobs, PlottedAnswer, ScoredAnswer } from "../solver/protocol";
import type { Result, Solver } from "../solver/solver";
import { actions, button, disableActions } from "../ui/controls";
import { type Child, h, picture, prose } from "../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { copyLinkButton } from "../ui/sharing";
import { words } from "../words";
import { type Halving, halvingSteps } from "./halving";
import { rowInput } from "./input";
import { type Scoring, scoringSteps } from "./scoring";
import { asked, RowSource } from "./state";
import { foldWideTables } from "./wide-tables";

/** What the answers of both jobs have. */
type RowAnswer = Omit<ScoredAnswer, "players">;

/** The scoring game's answer opens with the English word that a contest's judge expects. */
function withoutJudgesWord(html: Html): HTMLElement {
  const text = prose(html);
  text.querySelector("p")?.remove();
  return text;
}

/** Each width has its own drawing, since a shrunk one could not be read. */
function plot({ svg, narrow }: PlottedAnswer): Child {
  return [
    h("div", { class: "fitted wide-plot" }, picture(svg, words().plot)),
    h("div", { class: "fitted narrow-plot" }, picture(narrow, words().plot)),
  ];
}

/** The answer says which numbers it is about. */
function origin({ file, reading }: RowSource): Child {
  const parts = (["sheet", "column"] as const).map(
    (name) => reading[name].trim() && `${words()[name]}: ${reading[name]}`,
  );
  const text = [file?.name, ...parts].filter(Boolean).join(" · ");
  return text && h("p", { class: "quiet origin" }, text);
}

function present(row: RowSource, answer: RowAnswer, summary: Child, plot: Child, steps: Child): Child {
  const working = h(
    "details",
    { class: "printed" },
    h("summary", {}, words().wholeWorking),
    foldWideTables(prose(answer.working)),
  );
  return [
    h(
      "section",
      { class: "card answer-card" },
      h("h3", {}, words().answer),
      h("div", { class: "row-answer", role: "status" }, summary),
      origin(row),
      notes(answer.notes),
      plot,
    ),
    answer.working && h("section", { class: "card" }, h("div", { class: "screen-only" }, steps), working),
    actions(
      button(words().print, () => print()),
      !row.file && copyLinkButton(),
    ),
  ];
}

export function rowsPage(solver: Solver, signal: AbortSignal): Child {
  const outlet = new Outlet(signal, { class: "stack" });
  const row = new RowSource();
  const solve = async <Kind extends typeof asked.job>(
    kind: Kind,
    current: AbortSignal,
  ): Promise<Result<Jobs[Kind][1]>> => {
    const { min, changes, take, players } = asked;
    const settings = { min, changes, take, players, ...row.reading, name: row.file?.name ?? "" };
    const result = await solver.run<Kind>(kind, settings, current, row.file ?? new Blob([row.text]));
    if (!("value" in result) || result.value.notes.length > 0) input.showReading();
    return result;
  };
  const load = (pause = TYPING_PAUSE): void => {
    disableActions(outlet.element);
    if (asked.job === "segment") {
      outlet.load(
        (current) => solve("segment", current),
        (answer) => {
          const { explanation } = parseExact<{ explanation?: Halving }>(answer.json);
          const steps = explanation && halvingSteps(explanation, asked.changes);
          return present(row, answer, prose(answer.html), plot(answer), steps);
        },
        pause,
      );
    } else {
      outlet.load(
        (current) => solve("scoring", current),
        (answer) => {
          const { explanation } = parseExact<{ explanation: Scoring }>(answer.json);
          const steps = scoringSteps(explanation, answer.players);
          return present(row, answer, withoutJudgesWord(answer.html), undefined, steps);
        },
        pause,
      );
    }
  };
  const input = rowInput(row, load, signal);
  load(0);
  const results = h("div", {}, h("h2", { class: "unseen" }, words().results), outlet.element);
  return h("div", { class: "columns" }, input.element, results);
}
