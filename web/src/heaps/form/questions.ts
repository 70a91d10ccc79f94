// The form's questions.

import { menu, textField } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import type { Words } from "../../words/en";
import type { Lines } from "./lines";
import { list } from "./list";
import { mainUnknown, usualRange } from "./start";

interface Question {
  /** The problem's own label with its bracket and a space, or nothing. */
  label: string;
  pick: keyof ReturnType<Words["picks"]>;
  unknown: string;
  /** ` descending`, or nothing. */
  order: string;
  player: keyof Words["players"];
  claim: keyof Words["claims"];
  turn: string;
  /** The whole question with its label, where `pick` is `formula`. */
  typed: string;
}

const USUAL =
  /^((?:\d+\p{L}?|\p{L})\) )?(all|count|sum|product|minmax|m(?:in|ax)(?: 2)?) (\p{Lu})( descending)? where (first|second) (?:(wins in|wins within|can win in) ?(\w*)|wins)$/u;

/** What a question keeps when another pick is chosen, even if it was typed as text. */
function readTrimmings(typed: string): Pick<Question, "label" | "order"> {
  const label = /^(?:\d+\p{L}?|\p{L})\)/u.exec(typed.trim())?.[0];
  return { label: label ? `${label} ` : "", order: /descending|убывани/iu.test(typed) ? " descending" : "" };
}

function readQuestion(typed: string): Question {
  const [
    ,
    label = "",
    pick = "formula",
    unknown = "S",
    order = "",
    player = "first",
    claim = "wins",
    turn = "1",
  ] = USUAL.exec(typed) ?? [];
  return { label, pick, unknown, order, player, claim, turn, typed } as Question;
}

function writeQuestion({ label, pick, unknown, order, player, claim, turn, typed }: Question): string {
  if (pick === "formula") return typed;
  return `${label}${pick} ${unknown}${order} where ${player} ${claim}${claim === "wins" ? "" : ` ${turn}`}`;
}

/** Sets the three questions of the exam, making the last heap unknown if none is. */
export function askAsInExam(lines: Lines): void {
  const name = mainUnknown(lines) ?? "S";
  const heaps = lines.heaps();
  if (!heaps.some((heap) => /\p{Lu}/u.test(heap)))
    lines.set("heaps", [[...heaps.slice(0, -1), name].join(", ")]);
  if (!mainUnknown(lines)) lines.set("range", [...lines.values("range"), usualRange(name, lines)]);
  lines.set("ask", [
    `min ${name} where second can win in 1`,
    `all ${name} where first wins in 2`,
    `min ${name} where second wins in 2`,
  ]);
}

export function questionFields(lines: Lines): Child {
  const questions = lines.values("ask").map(readQuestion);
  const controls = (
    question: Question,
    name: string,
    change: (values: Partial<Question>, reshapes?: boolean) => void,
  ): Child => {
    const choosePick = (pick: Question["pick"]): void => {
      const typed = writeQuestion(question);
      change({ typed, pick, ...readTrimmings(typed) }, true);
    };
    const pick = menu(words().pickOf(name), words().picks(question.unknown), question.pick, choosePick);
    if (question.pick === "formula") {
      return [pick, textField(name, question.typed, (typed) => change({ typed }), { class: "wide code" })];
    }
    const unit = h("span", {}, words().turns(Number(question.turn)));
    const editTurn = (turn: string): void => {
      change({ turn });
      unit.textContent = words().turns(Number(turn));
    };
    return [
      question.label !== "" && h("span", {}, question.label),
      pick,
      menu(words().playerOf(name), words().players, question.player, (player) => change({ player })),
      menu(words().claimOf(name), words().claims, question.claim, (claim) => change({ claim }, true)),
      question.claim !== "wins" &&
        h(
          "span",
          { class: "line" },
          textField(words().turnOf(name), question.turn, editTurn, { class: "letter", inputmode: "numeric" }),
          unit,
        ),
      question.order !== "" && h("span", {}, words().descending),
    ];
  };
  return list<Question>({
    items: questions,
    name: words().questionNumber,
    controls,
    addLabel: words().addQuestion,
    fresh: () => readQuestion(`all ${mainUnknown(lines) ?? "S"} where second wins`),
    save: () => lines.set("ask", questions.map(writeQuestion)),
    kind: "ruled",
  }).element;
}
