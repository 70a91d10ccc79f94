import type { Board } from "../../solver/protocol";
import { button, textField } from "../../ui/controls";
import { type Child, fill, h, prose } from "../../ui/dom";
import { failure, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import { stones } from "./stones";
import { sideToggle, type View } from "./view";

export const playView: View = ({ solver, signal, game, unknowns }) => {
  const { play } = state;
  const key = JSON.stringify([game, unknowns]);
  if (play.key !== key) Object.assign(play, { key, history: [] });
  const outlet = new Outlet(signal, { class: "stack" });
  const news = h("p", { class: "news", role: "status", tabindex: -1 });
  const undo = button(words().undo, () => goTo(play.history.slice(0, -1)));
  const restart = button(words().newGame, () => goTo([]));

  const load = (): void => {
    undo.disabled = restart.disabled = play.history.length === 0;
    outlet.load(
      (current) => solver.run("play", { game, unknowns, first: play.first, history: play.history }, current),
      present,
    );
  };
  const goTo = (history: typeof play.history): void => {
    play.history = history;
    load();
  };
  const make = (index: number, typed?: string): void => {
    // A second tap before the reply would choose among moves that are gone.
    if (outlet.element.hasAttribute("aria-busy")) return;
    news.focus({ preventScroll: true });
    goTo([...play.history, { index, typed }]);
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
      const result = await solver.run(
        "play",
        { game, unknowns, first: play.first, history: play.history, typed },
        current,
      );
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
  return h("div", {}, h("div", { class: "line screen-only" }, side, undo, restart), news, outlet.element);
};
