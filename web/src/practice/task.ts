// One task: its box, the verdict on an answer, the game that shows a mistake, and a hint.

import { playBoard } from "../heaps/views/play";
import type { Jobs } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { button, textField } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { Outlet } from "../ui/outlet";
import { words } from "../words";
import type { Score } from "./progress";
import { note, work, workOn } from "./state";

type Judged = Jobs["attempt"][1];

export interface Sitting {
  solver: Solver;
  signal: AbortSignal;
  posed: Jobs["exercise"][1];
  addToScore(change: Partial<Score>): void;
}

function rematch(
  { solver, posed: { game } }: Sitting,
  { unknowns, first, goal }: NonNullable<Judged["rematch"]>,
  parent: AbortSignal,
): Child {
  const board = new Outlet(parent, { class: "rematch" });
  const offer = words().practice.playOut(unknowns.replaceAll(" = ", "\u00a0=\u00a0"));
  const opener = button(offer, () => {
    const opens = !board.element.hasChildNodes();
    fill(opener, opens ? words().practice.closePlay : offer);
    board.begin((signal) =>
      board.show(
        opens && [
          goal && h("p", {}, goal),
          playBoard({ solver, signal, game, unknowns }, { of: "", first, history: [] }),
        ],
      ),
    );
  });
  return [h("div", { class: "line screen-only" }, opener), board.element];
}

/** A task is counted once. An answer that follows the solution earns nothing. */
function count({ addToScore }: Sitting, task: number, isRight: boolean): void {
  const { counted, isHinted } = workOn(task);
  if (counted === "solved" || work.isRevealed) return;
  const isFirst = counted === "no";
  note(task, { counted: isRight ? "solved" : "tried" });
  addToScore({
    tried: Number(isFirst),
    solved: Number(isRight),
    unaided: Number(isRight && isFirst && !isHinted),
  });
}

export function taskCard(
  sitting: Sitting,
  task: number,
  { name, text }: Sitting["posed"]["tasks"][number],
): Child {
  const { solver, signal, posed } = sitting;
  const { game } = posed;
  const verdict = new Outlet(signal, { class: "stack" });
  const advice = new Outlet(signal, { role: "status" });
  const said = h("div", { role: "status" });

  const present = ({ isRight, verdict, reasons, rematch: start }: Judged, current: AbortSignal): Child => {
    if (isRight !== null) count(sitting, task, isRight);
    const [look, sign] = isRight === null ? ["", ""] : isRight ? ["right", "✓ "] : ["fault", "✗ "];
    const why = reasons.map((reason) => h("p", {}, reason));
    fill(said, h("div", { class: `notice ${look}` }, h("p", {}, h("strong", {}, sign, verdict)), why));
    return start && rematch(sitting, start, current);
  };
  const check = (typed: string): void => {
    note(task, { checked: typed });
    fill(said);
    verdict.load((current) => solver.run("attempt", { game, task, typed }, current), present);
  };
  const hint = (): void => {
    note(task, { isHinted: true });
    advice.load(
      (current) => solver.run("hint", { game, task }, current),
      (text) => h("p", { class: "notice" }, h("strong", {}, words().hintLabel), " ", text),
    );
  };
  const edit = (typed: string): void => {
    note(task, { typed });
    // A tick must not stand beside an answer that was never checked. A mistake stays, to be read while mending it.
    if (!said.querySelector(".right")) return;
    note(task, { checked: "" });
    fill(said);
  };

  const { typed, checked, isHinted } = workOn(task);
  const field = textField(words().practice.answerTo(name), typed, edit, { placeholder: words().answer });
  field.addEventListener("keydown", (event) => event.key === "Enter" && check(field.value));
  if (checked) check(checked);
  if (isHinted) hint();
  const buttons = [
    button(words().practice.check, () => check(field.value), "primary"),
    button(words().hint, hint),
  ];
  return h(
    "section",
    { class: "card stack task" },
    h("h2", {}, words().practice.task(name)),
    h("p", {}, text),
    h("div", { class: "line" }, field, h("div", { class: "line screen-only" }, buttons)),
    advice.element,
    said,
    verdict.element,
  );
}
