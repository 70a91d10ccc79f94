import { labelled, textField } from "../../ui/controls";
import { h, prose } from "../../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { sideToggle, type View } from "./view";

export const checkView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (state.check.strategy.trim() === "") {
      outlet.begin(() => outlet.show());
      return;
    }
    outlet.load(
      (current) => solver.run("check", { game, unknowns, ...state.check }, current),
      ({ holds, html, notes: texts }) => [
        h(
          "p",
          { class: `verdict ${holds ? "win" : "loss"}`, role: "status" },
          holds ? words().holds : words().fails,
        ),
        prose(html),
        notes(texts),
      ],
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
