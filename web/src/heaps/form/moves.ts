// The form's moves.

import { menu, textField } from "../../ui/controls";
import type { Child } from "../../ui/dom";
import { words } from "../../words";
import { items, type Lines } from "./lines";
import { list } from "./list";

/** What stands before and after the amount in a `move` line. */
const OPERATIONS = {
  add: ["+", ""],
  take: ["-", ""],
  times: ["*", ""],
  divideDown: ["//", ""],
  divideUp: ["ceil(x/", ")"],
} as const;
type Operation = keyof typeof OPERATIONS;

export interface Move {
  kind: Operation | "moveFormula" | "takeFormula";
  amount: string;
}

const PLAIN_AMOUNT = /^(\d*|\p{Lu}|\d+\.\.(\d+|x|\p{Lu}))$/u;
const isFormula = (move: Move): boolean => !(move.kind in OPERATIONS);

function readMove(item: string): Move {
  for (const [kind, [before, after]] of Object.entries(OPERATIONS)) {
    const amount = item.slice(before.length, item.length - after.length).trim();
    const fits = item.startsWith(before) && item.endsWith(after) && PLAIN_AMOUNT.test(amount);
    if (fits) return { kind: kind as Operation, amount };
  }
  return { kind: "moveFormula", amount: item };
}

/** `1-3` in an amount's box means a choice. Anything else is bracketed, so that it stays one amount. */
function amountText(amount: string): string {
  const text = amount.trim().replace(/^(\d+)\s*[-–—]\s*(\d+)$/, "$1..$2");
  return PLAIN_AMOUNT.test(text) ? text : `(${text})`;
}

/** `1, 2` stones are a choice too: in brackets they would be taken from two heaps at once. */
function amounts({ kind, amount }: Move): string[] {
  // After a factor or a divisor, a comma may begin a fraction.
  return (kind === "add" || kind === "take" ? items(amount) : [amount]).map(amountText);
}

function save(moves: Move[], lines: Lines): void {
  const onlyTakes = moves.every((move) => move.kind === "take" || move.kind === "takeFormula");
  const [resized, taken]: [string[], string[]] = [[], []];
  for (const move of moves) {
    if (move.kind === "moveFormula") resized.push(move.amount);
    else if (move.kind === "takeFormula") taken.push(move.amount);
    else {
      for (const amount of amounts(move)) {
        // A formula may fall below zero, and `-(…)` would then add stones.
        if (move.kind === "take" && (onlyTakes || !PLAIN_AMOUNT.test(amount))) taken.push(amount);
        else resized.push(OPERATIONS[move.kind].join(amount));
      }
    }
  }
  lines.set("move", resized.length > 0 ? [resized.join(", ")] : []);
  lines.set("take", taken.length > 0 ? [taken.join(", ")] : []);
}

export function moveFields(lines: Lines): Child {
  const readTake = (amount: string): Move => ({
    kind: PLAIN_AMOUNT.test(amount) ? "take" : "takeFormula",
    amount,
  });
  const moves = [
    ...lines.values("move").flatMap(items).map(readMove),
    ...lines.values("take").flatMap(items).map(readTake),
  ];
  const { element } = list<Move>({
    items: moves,
    name: words().moveNumber,
    controls: (move, name, change) => [
      menu(name, words().operations, move.kind, (kind) => change({ kind }, true)),
      textField(words().amountOf(name), move.amount, (amount) => change({ amount }), {
        class: isFormula(move) ? "wide code" : "short",
      }),
    ],
    addLabel: words().addMove,
    fresh: () => ({ kind: moves[0]?.kind === "take" ? "take" : "add", amount: `${moves.length + 1}` }),
    save: () => save(moves, lines),
    kind: "moves",
  });
  const [rule = ""] = lines.values("no-repeat");
  const options: Record<string, string> = { [rule]: rule, ...words().repeats };
  return [
    element,
    menu(words().repeatRule, options, rule, (chosen) => lines.set("no-repeat", chosen ? [chosen] : [])),
  ];
}
