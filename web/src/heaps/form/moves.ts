// The form's moves.

import type { Child } from "../../ui/dom";
import { words } from "../../words";
import { box, choice, FORMULA, kindMenu, NUMBER, type Sheet } from "./fields";
import { isFormula } from "./item";
import { list } from "./list";

export function moveFields(sheet: Sheet): Child {
  const moves = sheet.draft.items("move", "take");
  const kind = moves[0]?.parts.kind === "take" ? "take" : "add";
  const rule = sheet.draft.only("no-repeat", { kind: "none" });
  const unread = rule.first.kind === "formula" && { formula: rule.first.formula };
  return [
    list(sheet, {
      items: moves,
      name: words().moveNumber,
      controls: (move, name) => [
        kindMenu(sheet, move, name, words().operations, ({ amount, formula }) => ({
          amount: amount || formula,
        })),
        isFormula(move.parts.kind)
          ? box(sheet, move, "formula", words().amountOf(name), FORMULA)
          : box(sheet, move, "amount", words().amountOf(name), NUMBER),
      ],
      addLabel: words().addMove,
      add: () => sheet.draft.add("move", { kind, amount: `${moves.length + 1}` }),
      kind: "moves",
    }),
    choice(sheet, rule, "kind", words().repeatRule, { ...words().repeats, ...unread }),
  ];
}
