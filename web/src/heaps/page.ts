// The heap game: its statement and rules on one side, and on the other all that follows from them.

import type { Solver } from "../solver/solver";
import { button } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { failure, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { copyLinkButton } from "../ui/sharing";
import { words } from "../words";
import { type Editor, editor } from "./editor";
import { examples } from "./gallery";
import { results } from "./results";
import { saveLink, state } from "./state";
import { statementBox } from "./statement";

function sharing(): HTMLElement {
  return h(
    "div",
    { class: "line screen-only" },
    button(words().print, () => print()),
    copyLinkButton(),
  );
}

export function heapsPage(solver: Solver, signal: AbortSignal): Child {
  const outlet = new Outlet(signal, { class: "stack" });
  const heading = h("h2", { class: "unseen", tabindex: -1 }, words().results);
  // On a phone the answers are below the fold, so a bar repeats them.
  const brief = h("span", { role: "status" });
  const toResults = (): void => {
    outlet.element.scrollIntoView();
    heading.focus({ preventScroll: true });
  };

  const down = button("↓", toResults, "icon");
  down.setAttribute("aria-label", words().toResults);

  const read = async (current: AbortSignal): Promise<void> => {
    if (state.source === "part") {
      brief.textContent = words().noAnswer;
      outlet.show(h("p", { class: "notice" }, words().awaitingRules));
      return;
    }
    const pasted = await solver.run("understand", { text: state.game }, current);
    if ("value" in pasted && pasted.value.isStatement) {
      statement.paste(state.game);
      return;
    }
    const result = await solver.run("read", { game: state.game }, current);
    if ("value" in result) {
      const scene = { solver, signal: current, reading: result.value, markFault: rules.markFault, brief };
      const caution = words().cautions[state.source];
      outlet.show(
        caution && h("p", { class: "notice caution" }, caution),
        h("section", { class: "card" }, prose(result.value.html)),
        results(scene),
        sharing(),
      );
      return;
    }
    if ("fault" in result) rules.markFault(result.fault);
    brief.textContent = words().noAnswer;
    const report = failure(result, () => outlet.begin(read));
    // The editor has announced the same fault.
    report.removeAttribute("role");
    outlet.show(report);
  };
  const onRulesEdit = (isReadyGame: boolean): void => {
    if (isReadyGame) {
      statement.clear();
      state.source = "typed";
    } else if (state.source === "part") state.source = "editedPart";
    else if (state.source === "statement") state.source = "editedStatement";
    brief.textContent = "…";
    outlet.begin((current) => {
      incomplete.remove();
      saveLink();
      rules.markFault(undefined);
      return read(current);
    }, TYPING_PAUSE);
  };
  /** Shows the state's game, or the statement's box alone. */
  const showGame = (): void => {
    const isBlank = state.source === "none";
    columns.classList.toggle("blank", isBlank);
    columns.classList.toggle("pasted", state.statement !== "");
    game.hidden = bar.hidden = answers.hidden = isBlank;
    rules = editor(onRulesEdit);
    fill(game, !isBlank && [state.source === "part" && incomplete, rules.element]);
    outlet.begin(isBlank ? () => outlet.show() : read);
  };
  const focusRules = (): void => rules.element.querySelector<HTMLElement>("input:checked")?.focus();

  const statement = statementBox(solver, signal, {
    onEdit() {
      brief.textContent = "…";
      outlet.begin(() => {});
    },
    onRead() {
      saveLink();
      showGame();
    },
    onByHand() {
      statement.clear();
      state.source = "typed";
      state.game ||= examples()[0]?.rules ?? "";
      showGame();
      focusRules();
    },
  });
  const solveAsIs = (): void => {
    onRulesEdit(false);
    focusRules();
  };
  const incomplete = h(
    "div",
    { class: "notice fault incomplete" },
    h("p", {}, h("strong", {}, words().incomplete), " ", words().completeByHand),
    button(words().solveAsIs, solveAsIs),
  );
  const game = h("div");
  const bar = h("div", { class: "brief" }, brief, down);
  const answers = h("div", {}, heading, outlet.element);
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "screen-only" }, statement.element, game, bar),
    answers,
  );
  let rules: Editor;
  showGame();

  return columns;
}
