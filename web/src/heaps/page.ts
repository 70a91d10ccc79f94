// The heap game: its statement and rules on one side, and on the other all that follows from them.

import type { Fault } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { button } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { failure, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { copyLinkButton } from "../ui/sharing";
import { words } from "../words";
import { briefBar } from "./brief";
import { type Editor, editor } from "./editor";
import { examples } from "./gallery";
import { results } from "./results";
import { reveal, SHOWCASES, type Shortcut, shortcuts } from "./shortcuts";
import { saveLink, state } from "./state";
import { statementBox } from "./statement";
import { type Direction, setAside, step } from "./undo";

function sharing(): HTMLElement {
  const printing = button(words().print, () => print());
  return h("div", { class: "line screen-only" }, printing, copyLinkButton());
}

export function heapsPage(solver: Solver, signal: AbortSignal): Child {
  const outlet = new Outlet(signal, { class: "stack" });
  const heading = h("h2", { class: "unseen", tabindex: -1 }, words().results);
  const toResults = (): void => {
    outlet.element.scrollIntoView();
    heading.focus({ preventScroll: true });
  };
  const toFault = (): void => {
    game.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    game.querySelector(".fault")?.scrollIntoView({ block: "center" });
  };
  const bar = briefBar(toResults, toFault);
  const brief = bar.answer;

  /** Rewords the fault as the editor told it, so that beside the answers it reads the same. */
  const markFault = (fault: Fault | undefined): void => {
    const told = rules.markFault(fault && { ...fault });
    if (fault) Object.assign(fault, told);
    bar.showFault(told);
    // The bar has grown, perhaps over the box that is being typed in.
    if (told) game.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
  };
  const read = async (current: AbortSignal): Promise<void> => {
    if (state.source === "part") {
      brief.textContent = words().awaitingRules;
      outlet.show(h("p", { class: "notice" }, words().awaitingRules));
      return;
    }
    const pasted = await solver.run("understand", { text: state.game }, current);
    if ("value" in pasted && pasted.value.isStatement) {
      // It is no version of the rules to come back to.
      state.source = "none";
      statement.paste(state.game);
      return;
    }
    const result = await solver.run("read", { game: state.game }, current);
    if ("value" in result) {
      const caution = words().cautions[state.source];
      const ways: Shortcut[] = result.value.hasQuestions
        ? ["pattern", "check", "program"]
        : ["pattern", "check"];
      outlet.show(
        caution && h("p", { class: "notice caution" }, caution),
        h("section", { class: "card" }, prose(result.value.html), shortcuts(ways, follow)),
        results({ solver, signal: current, reading: result.value, markFault, brief }),
        sharing(),
      );
      return;
    }
    if ("fault" in result) markFault(result.fault);
    brief.textContent = words().noAnswer;
    const report = failure(result, () => outlet.begin(read));
    // The editor has announced the same fault.
    report.removeAttribute("role");
    outlet.show(report);
  };
  const follow = (name: Shortcut): void => {
    if (name !== "program") state.view = name;
    saveLink();
    outlet.begin((current) => {
      reveal(name, outlet.element, current);
      return read(current);
    });
  };
  const wait = (): void => {
    brief.textContent = "…";
    bar.showFault(undefined);
  };
  const onEdit = (): void => {
    if (state.source === "part") state.source = "editedPart";
    else if (state.source === "statement") state.source = "editedStatement";
    saveLink();
    wait();
    outlet.begin((current) => {
      incomplete.remove();
      markFault(undefined);
      return read(current);
    }, TYPING_PAUSE);
  };
  const focusIn = (selector: string): void => game.querySelector<HTMLElement>(selector)?.focus();
  const openGame = (text: string): void => {
    setAside();
    Object.assign(state, { statement: "", readFrom: "", source: "typed", game: text, unknowns: new Map() });
    statement.follow();
    showGame();
  };
  const listeners = {
    onEdit,
    onReadyGame(text: string) {
      openGame(text);
      focusIn(".gallery summary");
    },
    onStep(direction: Direction) {
      step(direction);
      statement.follow();
      showGame();
      focusIn(`.${direction}`);
    },
    makeWay() {
      if (answers.querySelector("[aria-busy], .fault")) outlet.begin(read, TYPING_PAUSE);
    },
  };

  let rules: Editor;
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  /** Shows the state's game, or the statement's box alone. */
  const showGame = (): void => {
    const isBlank = state.source === "none";
    saveLink();
    wait();
    columns.classList.toggle("blank", isBlank);
    columns.classList.toggle("pasted", state.statement !== "");
    game.hidden = bar.element.hidden = answers.hidden = isBlank;
    shown.abort();
    shown = new AbortController();
    if (!isBlank) rules = editor(solver, shown.signal, listeners);
    fill(game, !isBlank && [state.source === "part" && incomplete, rules.element]);
    outlet.begin(isBlank ? () => outlet.show() : read);
  };

  const statement = statementBox(solver, signal, {
    onEdit() {
      wait();
      outlet.begin(() => {});
    },
    onRead: showGame,
    onByHand() {
      openGame(examples()[0]?.rules ?? "");
      focusIn("input:checked");
    },
  });
  const solveAsIs = (): void => {
    onEdit();
    focusIn("input:checked");
  };
  const incomplete = h(
    "div",
    { class: "notice fault incomplete" },
    h("p", {}, h("strong", {}, words().incomplete), " ", words().completeByHand),
    button(words().solveAsIs, solveAsIs),
  );
  const showcase = (name: Shortcut): void => {
    openGame(examples().find(({ file }) => file === SHOWCASES[name])?.rules ?? "");
    follow(name);
  };
  const tour = h(
    "div",
    { class: "opening" },
    shortcuts(["pattern", "check", "program"], showcase, words().tour),
  );
  const game = h("div");
  const answers = h("div", {}, heading, outlet.element);
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "screen-only" }, statement.element, tour, game, bar.element),
    answers,
  );
  showGame();
  return columns;
}
