// A heap, a move, a question or another item of the rules: its text as typed, and the parts that the library found in it.

/** Named as in the library's `syntax/outline.rs`. */
export type Parts = Record<
  | "kind"
  | "formula"
  | "amount"
  | "noun"
  | "name"
  | "low"
  | "high"
  | "relation"
  | "bound"
  | "subject"
  | "label"
  | "sought"
  | "order"
  | "head"
  | "tail"
  // What `head` and `tail` said when they were read.
  | "headSays"
  | "tailSays"
  | "condition"
  | "player"
  | "claim"
  | "turn",
  string
>;

const NO_PARTS: Parts = {
  kind: "formula",
  formula: "",
  amount: "",
  noun: "",
  name: "",
  low: "",
  high: "",
  relation: ">=",
  bound: "",
  subject: "sum",
  label: "",
  sought: "",
  order: "",
  head: "",
  tail: "",
  headSays: "",
  tailSays: "",
  condition: "",
  player: "first",
  claim: "formula",
  turn: "1",
};

export const conditionOf = ({ claim, condition, player, turn }: Parts): string =>
  (claim === "formula" ? [claim, condition] : [claim, player, claim === "wins" ? "" : turn]).join();

export function partsOf(found: Partial<Parts>): Parts {
  const parts = { ...NO_PARTS, ...found };
  return parts.head ? { ...parts, headSays: parts.kind, tailSays: conditionOf(parts) } : parts;
}

/** The keys that have fields, in the order in which new lines are placed. */
export const KEYS = ["heaps", "thing", "range", "move", "take", "no-repeat", "end", "winner", "ask"] as const;
export type Key = (typeof KEYS)[number];

/** An item's text, and the key of the line that it must stand in. Some choices need no line. */
export type Written = [key: Key, text: string] | undefined;

export const isFormula = (kind: string): boolean => kind === "formula" || kind === "takeFormula";

export class Item {
  /** What it was when the form opened. While it is that again, it is written as it was typed. */
  readonly first: Parts;
  /** Whether `formula` is the user's own, which then outlives other choices in its menu. */
  hasOwnFormula: boolean;
  /** The formula that the other parts were found in. */
  read: string;
  lastPlainKind: string;

  constructor(
    readonly key: Key,
    readonly parts: Parts,
    readonly typed?: { lead: string; text: string },
  ) {
    this.first = { ...parts };
    this.read = parts.formula;
    this.lastPlainKind = parts.kind;
    this.hasOwnFormula = isFormula(parts.kind);
  }
}
