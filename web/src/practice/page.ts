// Practice: one fresh variant after another, of the kind that the pupil picks.

import { type Example, examples } from "../heaps/gallery";
import { beginNewWork } from "../keep";
import type { Result, Solver } from "../solver/solver";
import { button, labelled, menu } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { Outlet } from "../ui/outlet";
import { words } from "../words";
import { Progress } from "./progress";
import { dropVariant, kind, work, workOn } from "./state";
import { type Sitting, taskCard } from "./task";

type Posed = Sitting["posed"];

/** A small template runs out of new variants. */
const MOST_DRAWS = 8;

/** The template that was sent, if any, then the ready ones. */
function kinds(): Example[] {
  const { sent: title, sentHelp: description } = words().practice;
  return [
    ...(kind.text ? [{ file: "", title, description, rules: kind.text }] : []),
    ...examples(EXAMPLE_TEMPLATES),
  ];
}

/** The variant in hand; or else a new one, or failing that the one that was met longest ago. */
async function variant(solver: Solver, template: string, signal: AbortSignal): Promise<Result<Posed>> {
  const draw = (seed: number): Promise<Result<Posed>> => solver.run("exercise", { template, seed }, signal);
  if (work.seed) return draw(work.seed);
  const progress = new Progress(template);
  let best: { seed: number; value: Posed; age: number } | undefined;
  for (let draws = 0; !best || (draws < MOST_DRAWS && Number.isFinite(best.age)); draws++) {
    const seed = 1 + Math.floor(Math.random() * 1e9);
    const result = await draw(seed);
    if (!("value" in result)) return result;
    const age = progress.ageOf(result.value.game);
    if (!best || age > best.age) best = { seed, value: result.value, age };
  }
  work.seed = best.seed;
  progress.meet(best.value.game);
  return { value: best.value };
}

function ending({ solver, signal, posed, addToScore }: Sitting, next: () => void): Child {
  const solution = new Outlet(signal);
  const reveal = (): void => {
    // Giving up on a task counts as a try.
    const untried = posed.tasks.filter((_, task) => workOn(task).counted === "no");
    if (!work.isRevealed) addToScore({ tried: untried.length });
    work.isRevealed = true;
    const keys = posed.tasks.map(({ name, key }) => h("li", {}, words().practice.key(name, key)));
    solution.load(
      (current) => solver.run("solution", { game: posed.game }, current),
      ({ html }) =>
        h(
          "section",
          { class: "card" },
          h("h2", {}, words().answers),
          h("ul", { class: "task-keys" }, keys),
          prose(html),
        ),
    );
  };
  if (work.isRevealed) reveal();
  const buttons = [
    button(words().practice.showSolution, reveal),
    button(words().practice.next, next, "primary"),
  ];
  return [h("div", { class: "line screen-only" }, buttons), solution.element];
}

export function practicePage(solver: Solver, signal: AbortSignal): Child {
  const offered = kinds();
  const chosen = (): Example => offered.find(({ file }) => file === kind.template) ?? (offered[0] as Example);
  const progress = (): Progress => new Progress(chosen().rules);
  const outlet = new Outlet(signal, { class: "stack" });
  const description = h("p", { class: "quiet" });
  const score = h("p", { class: "score", tabindex: -1 });
  const reset = button(
    words().practice.reset,
    () => {
      progress().reset();
      showScore();
      score.focus();
    },
    "plain",
  );

  function showScore(): void {
    const { tried, solved, unaided } = progress().score;
    // A task that was tried before a reset may be solved after it.
    const all = Math.max(tried, solved);
    fill(score, all ? words().practice.progress(solved, all, unaided) : words().practice.noProgress);
    reset.hidden = all === 0;
  }

  function present(posed: Posed, current: AbortSignal, takesFocus: boolean): Child {
    const done = h("p", { class: "done", role: "status" });
    const showDone = (): void => {
      const isDone = posed.tasks.every((_, task) => workOn(task).counted === "solved");
      fill(done, isDone && words().practice.allSolved);
    };
    const addToScore: Sitting["addToScore"] = (change) => {
      progress().add(change);
      showScore();
      showDone();
    };
    const sitting = { solver, signal: current, posed, addToScore };
    const title = h("h2", { tabindex: -1 }, words().practice.statement);
    if (takesFocus) queueMicrotask(() => title.focus());
    showDone();
    return [
      h("section", { class: "card setting" }, title, prose(posed.setting)),
      posed.tasks.map((task, index) => taskCard(sitting, index, task)),
      done,
      ending(sitting, () => {
        dropVariant();
        load(true);
      }),
    ];
  }

  function load(takesFocus = false): void {
    description.textContent = chosen().description;
    showScore();
    // What is typed under the old variant must not be taken for work on the new one.
    outlet.show();
    outlet.load(
      (current) => variant(solver, chosen().rules, current),
      (posed, current) => present(posed, current, takesFocus),
    );
  }

  load();
  const titles = Object.fromEntries(offered.map(({ file, title }) => [file, title]));
  const picker = menu<string>(words().practice.kind, titles, chosen().file, (file) => {
    if (work.tasks.length > 0) beginNewWork();
    kind.template = file;
    dropVariant();
    load();
  });
  const controls = h(
    "section",
    { class: "card stack screen-only" },
    h("h2", {}, words().pages.practice),
    labelled(words().practice.kind, picker),
    description,
    h("div", {}, score, reset),
  );
  return h("div", { class: "columns practice" }, controls, outlet.element);
}
