// The form's end of the game, and who wins then.

import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import { box, choice, FORMULA, kindMenu, NUMBER, type Sheet } from "./fields";

export function endFields(sheet: Sheet): Child {
  const end = sheet.draft.only("end", { kind: "none" });
  const { kind } = end.parts;
  const details =
    kind === "formula"
      ? box(sheet, end, "formula", words().endFormula, FORMULA)
      : kind !== "none" && [
          choice(sheet, end, "relation", words().endRelation, words().relations),
          box(sheet, end, "amount", words().endAmount, NUMBER),
        ];
  return [
    kindMenu(sheet, end, words().endsWhen, words().ends, ({ amount }) => ({ amount: amount || "50" })),
    h("div", { class: "line" }, details),
  ];
}

export function winnerFields(sheet: Sheet): Child {
  const winner = sheet.draft.only("winner", { kind: "last" });
  const { kind } = winner.parts;
  return [
    kindMenu(sheet, winner, words().whoWins, words().winners, ({ bound }) => ({ bound: bound || "100" })),
    h(
      "div",
      { class: "line" },
      kind === "overshoot" && [
        words().overshootBound,
        box(sheet, winner, "bound", words().overshootBound, NUMBER),
      ],
      kind === "formula" && box(sheet, winner, "formula", words().winnerFormula, FORMULA),
    ),
  ];
}
