import type { Checked } from "../../solver/jobs";
import { labelled, textField } from "../../ui/controls";
import { fill, h, prose } from "../../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../../ui/outlet";
import { words } from "../../words";
import { check, fingerprint } from "./choices";
import { sideToggle, type View } from "./view";

const verdict = ({ holds, html, notes: texts }: Checked, right: string, wrong: string) => [
  h("p", { class: `verdict ${holds ? "win" : "loss"}`, role: "status" }, holds ? right : wrong),
  prose(html),
  notes(texts),
];

const strategyPart: View = ({ solver, signal, game, unknowns }) => {
  const start = fingerprint(game, unknowns);
  const side = { first: check.first };
  const sides = h("div");
  const chooseSide = (): void => {
    Object.assign(check, { of: start, first: side.first });
    load();
  };
  const showSides = (): void => fill(sides, sideToggle(words().whoseStrategy, side, chooseSide));
  /** Until the user chooses, the strategy is the winner's: no other can hold. */
  const takeWinningSide = async (): Promise<void> => {
    const solved = await solver.run("solve", { game, unknowns }, signal);
    if (check.of === start || !("value" in solved)) return;
    side.first = solved.value.winner !== "second";
    showSides();
  };
  showSides();
  const isSideKnown = check.of === start || takeWinningSide();
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (check.strategy.trim() === "") {
      outlet.begin(() => outlet.show());
      return;
    }
    outlet.load(
      async (current) => {
        await isSideKnown;
        return solver.run("check", { game, unknowns, first: side.first, strategy: check.strategy }, current);
      },
      (answer) => verdict(answer, words().holds, words().fails),
      pause,
    );
  };
  const edit = (strategy: string): void => {
    check.strategy = strategy;
    load(2 * TYPING_PAUSE);
  };
  load();
  const samples = words().strategySamples.map(([sample, meaning]) =>
    h("li", {}, h("code", {}, sample), ` — ${meaning}`),
  );
  const controls = h(
    "div",
    { class: "stack screen-only" },
    sides,
    labelled(words().strategy, textField(words().strategy, check.strategy, edit, { class: "wide code" })),
    h("div", { class: "quiet" }, h("p", {}, words().strategyHelp), h("ul", {}, samples)),
  );
  return h("div", {}, controls, outlet.element);
};

const guessPart: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (check.losing.trim() === "") {
      outlet.begin(() => outlet.show());
      return;
    }
    outlet.load(
      (current) => solver.run("guess", { game, unknowns, losing: check.losing }, current),
      (answer) => verdict(answer, words().guessHolds, words().guessFails),
      pause,
    );
  };
  const edit = (losing: string): void => {
    check.losing = losing;
    load(2 * TYPING_PAUSE);
  };
  load();
  const controls = h(
    "div",
    { class: "stack screen-only" },
    labelled(words().guess, textField(words().guess, check.losing, edit, { class: "wide code" })),
    h("p", { class: "quiet" }, words().guessHelp),
  );
  return h("div", {}, controls, outlet.element);
};

export const checkView: View = (context) =>
  h("div", { class: "stack" }, strategyPart(context), guessPart(context));
