import type { Board, Choice } from "../../solver/protocol";
import { button, textField } from "../../ui/controls";
import { type Child, fill, h, prose } from "../../ui/dom";
import { failure, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { fingerprint, play as linkedPlay } from "./choices";
import { doubleTapGuard } from "./double-tap";
import { stones } from "./stones";
import { type Subject, sideToggle, type View } from "./view";

export const playView: View = (subject) => playBoard(subject, linkedPlay);

/** A game against the solver, whose side and moves are held in `play`. */
export function playBoard(
  { solver, signal, game, unknowns }: Omit<Subject, "hasQuestions">,
  play: typeof linkedPlay,
): HTMLElement {
  const start = fingerprint(game, unknowns);
  // The moves of another start stay kept until one is made here, so a slip in the rules loses no game.
  let history = play.of === start ? play.history : [];
  const taps = doubleTapGuard();
  const outlet = new Outlet(signal, { class: "stack" });
  const news = h("p", { class: "news", role: "status", tabindex: -1 });
  const undo = button(words().undo, () => goTo(history.slice(0, -1)));
  const restart = button(words().newGame, () => goTo([]));

  const load = (): void => {
    undo.disabled = restart.disabled = history.length === 0;
    outlet.load(
      (current) => solver.run("play", { game, unknowns, first: play.first, history }, current),
      present,
    );
  };
  const goTo = (moves: Choice[]): void => {
    history = moves;
    Object.assign(play, { of: start, history });
    load();
  };
  const make = (index: number, typed?: string): void => {
    // A second tap before the reply would choose among moves that are gone.
    if (outlet.element.hasAttribute("aria-busy")) return;
    taps.holdOff();
    news.focus({ preventScroll: true });
    goTo([...history, { index, typed }]);
  };

  const offers = ({ moves }: Board, typed?: string): HTMLElement => {
    const isAmbiguous = (label: string): boolean => moves.filter((other) => other.label === label).length > 1;
    const buttons = moves.map(({ label, position, isBest }, index) =>
      button(
        [label, isAmbiguous(label) && h("small", {}, ` ${position}`)],
        () => make(index, typed),
        isBest ? "move best" : "move",
      ),
    );
    return h("div", { class: "line moves", role: "group", "aria-label": words().yourMoves }, buttons);
  };

  const typing = (current: AbortSignal): Child => {
    const said = h("div");
    const field = textField(words().typeMove, "", () => {}, { placeholder: words().typeMove });
    const send = async (): Promise<void> => {
      const typed = field.value;
      const result = await solver.run("play", { game, unknowns, first: play.first, history, typed }, current);
      if (!("value" in result)) fill(said, failure(result, send));
      else if (result.value.moves.length === 1) make(0, typed);
      else fill(said, offers(result.value, typed));
    };
    field.addEventListener("keydown", (event) => event.key === "Enter" && send());
    return [
      h("p", { class: "quiet" }, words().moreMoves),
      h("div", { class: "line" }, field, button(words().makeMove, send)),
      said,
    ];
  };

  function present(board: Board, current: AbortSignal): Child {
    // A link may hold moves that cannot be made.
    history = history.slice(0, board.log.filter((made) => made.mine).length);
    const told = ({ player, mine, label }: Board["log"][number]): string =>
      `${mine ? words().you : player}: ${label}`;
    const now = board.review ? words().gameOver : words().yourTurn(board.position);
    fill(
      news,
      board.log.slice(-2).map((made) => h("span", {}, `${told(made)}. `)),
      h("strong", {}, now),
    );
    const drawn = stones(board, make);
    if (board.review) return [drawn, h("div", { class: "inset" }, prose(board.review))];
    const moves = offers(board);
    const advice = h("span", { role: "status" });
    const hint = button(words().hint, () => {
      advice.textContent = board.hint;
      moves.classList.add("hinted");
    });
    return [
      drawn,
      moves,
      board.hasMoreMoves && typing(current),
      h("div", { class: "line screen-only" }, hint, advice),
      board.log.length > 2 &&
        h(
          "details",
          {},
          h("summary", {}, words().allMoves),
          h(
            "ol",
            {},
            board.log.map((made) => h("li", {}, told(made))),
          ),
        ),
    ];
  }

  load();
  const side = sideToggle(words().yourSide, play, () => goTo([]));
  const view = h(
    "div",
    {},
    h("div", { class: "line screen-only" }, side, undo, restart),
    news,
    outlet.element,
  );
  view.addEventListener("click", taps.filter, true);
  return view;
}
