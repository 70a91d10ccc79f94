import type { Checked } from "../../solver/jobs";
import { labelled, textField } from "../../ui/controls";
import { h, prose } from "../../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { sideToggle, type View } from "./view";

const verdict = ({ holds, html, notes: texts }: Checked, right: string, wrong: string) => [
  h("p", { class: `verdict ${holds ? "win" : "loss"}`, role: "status" }, holds ? right : wrong),
  prose(html),
  notes(texts),
];

const strategyPart: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (state.check.strategy.trim() === "") {
      outlet.begin(() => outlet.show());
      return;
    }
    outlet.load(
      (current) => solver.run("check", { game, unknowns, ...state.check }, current),
      (answer) => verdict(answer, words().holds, words().fails),
      pause,
    );
  };
  const edit = (strategy: string): void => {
    state.check.strategy = strategy;
    load(2 * TYPING_PAUSE);
  };
  load();
  const samples = words().strategySamples.map(([sample, meaning]) =>
    h("li", {}, h("code", {}, sample), ` — ${meaning}`),
  );
  const controls = h(
    "div",
    { class: "stack screen-only" },
    sideToggle(words().whoseStrategy, state.check, () => load()),
    labelled(
      words().strategy,
      textField(words().strategy, state.check.strategy, edit, { class: "wide code" }),
    ),
    h("div", { class: "quiet" }, h("p", {}, words().strategyHelp), h("ul", {}, samples)),
  );
  return h("div", {}, controls, outlet.element);
};

const guessPart: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (state.losing.trim() === "") {
      outlet.begin(() => outlet.show());
      return;
    }
    outlet.load(
      (current) => solver.run("guess", { game, unknowns, losing: state.losing }, current),
      (answer) => verdict(answer, words().guessHolds, words().guessFails),
      pause,
    );
  };
  const edit = (losing: string): void => {
    state.losing = losing;
    load(2 * TYPING_PAUSE);
  };
  load();
  const controls = h(
    "div",
    { class: "stack screen-only" },
    labelled(words().guess, textField(words().guess, state.losing, edit, { class: "wide code" })),
    h("p", { class: "quiet" }, words().guessHelp),
  );
  return h("div", {}, controls, outlet.element);
};

export const checkView: View = (context) =>
  h("div", { class: "stack" }, strategyPart(context), guessPart(context));
