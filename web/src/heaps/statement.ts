// The box for a problem's statement, and under it each sentence with what was understood from it.

import type { Sentence, Understanding } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { button } from "../ui/controls";
import { type Child, h, newId } from "../ui/dom";
import { acceptDrops } from "../ui/files";
import { fault, notes, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { words } from "../words";
import { state } from "./state";
import { remember, setAside } from "./undo";

/** Of a longer text only the sentences that were not understood are listed. */
const MOST_SENTENCES = 200;

export interface StatementBox {
  element: HTMLElement;
  paste(text: string): void;
  /** Shows the state's statement. */
  follow(): void;
}

interface Listeners {
  /** The text has changed, so the answers on show are no longer its own. */
  onEdit(): void;
  /** The state has the text's game, or none. */
  onRead(): void;
  onByHand(): void;
}

function marked({ parts: [before, unread, after], roles, lines }: Sentence): HTMLElement {
  const labels = unread ? [words().notUnderstood] : roles;
  return h(
    "li",
    { class: unread ? "unread" : lines.length > 0 ? "ruling" : "quiet" },
    h("p", { lang: "ru" }, before, unread && h("mark", {}, unread), after),
    h(
      "p",
      { class: "line" },
      h("strong", {}, labels.join(", ")),
      lines.map((line) => h("code", {}, line)),
    ),
  );
}

/** Makes the text's game the current one. */
function adopt({ text, isStatement, isRules, rules, refusal }: Understanding): void {
  remember();
  state.unknowns.clear();
  state.readFrom = text;
  state.source = isStatement ? (refusal ? "part" : "statement") : isRules ? "typed" : "none";
  state.game = isStatement ? rules : state.source === "typed" ? text : "";
}

function report({ text, isStatement, isRules, sentences, notes: remarks, refusal }: Understanding): Child {
  if (!isStatement) {
    return text.trim() && !isRules && h("p", { class: "notice", role: "status" }, words().notStatement);
  }
  const listed = sentences.filter(({ parts }) => sentences.length <= MOST_SENTENCES || parts[1]);
  return [
    refusal && fault(refusal, false),
    notes(remarks),
    h(
      "details",
      { open: true },
      h("summary", {}, words().understood),
      h("ol", { class: "sentences" }, listed.slice(0, MOST_SENTENCES).map(marked)),
    ),
  ];
}

export function statementBox(solver: Solver, signal: AbortSignal, listeners: Listeners): StatementBox {
  const outlet = new Outlet(signal);
  const area = h(
    "textarea",
    { id: newId(), placeholder: `${words().statementHelp} ${words().statementExample}` },
    state.statement,
  );

  let isNew = false;
  const understand = (file?: File, pause = 0): void => {
    listeners.onEdit();
    outlet.load(
      async (current) => {
        const result = await solver.run("understand", file ? {} : { text: state.statement }, current, file);
        if ("value" in result) {
          if (file) area.value = state.statement = result.value.text;
          // The same text is read again in another language, and the user's changes to its rules must outlive that.
          if (file || isNew || !state.readFrom || result.value.text !== state.readFrom) adopt(result.value);
          isNew = false;
        } else if (file || state.statement !== state.readFrom) {
          remember();
          Object.assign(state, { source: "none", game: "", readFrom: "" });
        }
        listeners.onRead();
        return result;
      },
      report,
      pause,
    );
  };
  const paste = (text: string): void => {
    area.value = state.statement = text;
    isNew = true;
    understand();
  };
  area.addEventListener("input", () => {
    const isByHand = state.statement ? state.source.startsWith("edited") : state.source === "typed";
    if (isByHand && state.statement === state.readFrom) setAside();
    state.statement = area.value;
    understand(undefined, TYPING_PAUSE);
  });

  const open = (file: File | undefined): void => {
    if (!file) return;
    setAside();
    understand(file);
  };
  const change = (): void => {
    open(chooser.files?.[0]);
    // Or the same file, corrected, could not be chosen again.
    chooser.value = "";
  };
  const chooser = h("input", { type: "file", accept: ".txt,.game,text/plain", hidden: true, change });
  acceptDrops(open, signal);
  if (state.statement) queueMicrotask(understand);

  const heading = h("h2", { tabindex: -1 }, h("label", { for: area.id }, words().pasteStatement));
  const trySample = (): void => {
    setAside();
    paste(SAMPLE_STATEMENT);
    // The button goes, and the box itself would raise a phone's keyboard.
    heading.focus();
  };
  const startAnew = (): void => {
    setAside();
    paste("");
    area.focus();
  };
  const element = h(
    "section",
    { class: "card stack statement" },
    heading,
    area,
    h(
      "div",
      { class: "line" },
      button(words().trySample, trySample, "primary opening"),
      chooser,
      button(words().openFile, () => chooser.click()),
      button(words().newProblem, startAnew, "clear"),
      button(words().byHand, listeners.onByHand, "opening"),
    ),
    outlet.element,
  );
  return {
    element,
    paste(text) {
      paste(text);
      if (document.activeElement instanceof HTMLTextAreaElement) area.focus();
    },
    follow() {
      area.value = state.statement;
      if (!state.statement) outlet.begin(() => outlet.show());
      else outlet.load((current) => solver.run("understand", { text: state.statement }, current), report);
    },
  };
}
