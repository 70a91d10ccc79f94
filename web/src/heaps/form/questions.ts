// The form's questions.

import { type Child, h } from "../../ui/dom";
import { words } from "../../words";
import type { Draft } from "./draft";
import { box, choice, FORMULA, kindMenu, type Sheet } from "./fields";
import type { Item, Parts } from "./item";
import { list } from "./list";
import { addUsualRange, mainUnknown } from "./start";

/** Sets the three questions of the exam, making the last heap unknown if none is. */
export function askAsInExam(draft: Draft): void {
  const heaps = draft.items("heaps");
  const letter = /\p{Lu}/u.exec(heaps.map((heap) => heap.parts.formula).join())?.[0];
  const hasRange = draft.items("range").length > 0;
  const sought = hasRange ? mainUnknown(draft) : (letter ?? "S");
  if (!letter) (heaps.pop() ?? draft.add("heaps", {})).parts.formula = sought;
  if (!hasRange) addUsualRange(draft, sought);
  for (const question of draft.items("ask")) draft.remove(question);
  draft.add("ask", { kind: "min", sought, player: "second", claim: "can win in", turn: "1" });
  draft.add("ask", { kind: "all", sought, player: "first", claim: "wins in", turn: "2" });
  draft.add("ask", { kind: "min", sought, player: "second", claim: "wins in", turn: "2" });
}

function conditionControls(sheet: Sheet, question: Item, name: string): Child {
  const { parts } = question;
  // Only a condition that was typed is offered as text, so that its menu can lead back to it.
  const typed = parts.claim === "formula" || parts.tailSays.startsWith("formula");
  const claims = { ...words().claims, ...(typed && { formula: words().typedCondition }) };
  const claim = choice(sheet, question, "claim", words().claimOf(name), claims);
  if (parts.claim === "formula") return [claim, box(sheet, question, "condition", name, FORMULA)];
  const unit = h("span", {}, words().turns(Number(parts.turn)));
  const count = (): void => {
    unit.textContent = words().turns(Number(parts.turn));
  };
  const look = { class: "letter", inputmode: "numeric" };
  return [
    choice(sheet, question, "player", words().playerOf(name), words().players),
    claim,
    parts.claim !== "wins" &&
      h("span", { class: "line" }, box(sheet, question, "turn", words().turnOf(name), look, count), unit),
  ];
}

export function questionFields(sheet: Sheet): Child {
  const unknown = mainUnknown(sheet.draft);
  // A text in which the library found no question stays in sight, as the condition.
  const missing = ({ sought, label, formula }: Parts): Partial<Parts> =>
    sought ? {} : { sought: unknown, condition: formula.slice(label.length) };
  const controls = (question: Item, name: string): Child => {
    const { kind, sought, label, order } = question.parts;
    const picks: Record<string, string> = words().picks(sought || unknown);
    for (const [pick, word, count] of [kind, question.first.kind].map((each) => [each, ...each.split(" ")]))
      picks[`${pick}`] ??= words().countedPick(Number(count), word === "min", sought);
    const pick = kindMenu(sheet, question, words().pickOf(name), picks, missing);
    if (kind === "formula") return [pick, box(sheet, question, "formula", name, FORMULA)];
    return [
      label !== "" && h("span", {}, label),
      pick,
      conditionControls(sheet, question, name),
      order !== "" && h("span", {}, words().descending),
    ];
  };
  return list(sheet, {
    items: sheet.draft.items("ask"),
    name: words().questionNumber,
    controls,
    addLabel: words().addQuestion,
    add: () => sheet.draft.add("ask", { kind: "all", sought: unknown, player: "second", claim: "wins" }),
    kind: "ruled",
  });
}
