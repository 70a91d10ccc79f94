// The form's end of the game, and who wins then.

import { menu, textField } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { words } from "../../words";
import type { Words } from "../../words/en";
import type { Lines } from "./lines";

const SUBJECTS: Record<string, "sum" | "max" | "min" | "product"> = {
  sum: "sum",
  сумма: "sum",
  max: "max",
  min: "min",
  product: "product",
  произведение: "product",
};

export interface Fields {
  controls: Child;
  /** Writes `sum` for an `x` that is shown as the total, once there are more heaps than one. */
  followHeaps(): void;
}

/** With one heap, `x` is the total. */
function subjectOf(typed: string, lines: Lines): (typeof SUBJECTS)[string] | undefined {
  if (typed === "x") return lines.heaps().length === 1 ? "sum" : undefined;
  return Object.entries(SUBJECTS).find(([spelling]) => spelling === typed)?.[1];
}

/** A menu, followed by the controls that its choice calls for. */
function menuWithDetails<Kind extends string>(
  name: string,
  options: Record<Kind, string>,
  first: Kind,
  details: (kind: Kind) => Child,
  onChoose: (kind: Kind) => void,
): Child {
  const rest = h("div", { class: "line" }, details(first));
  const choose = (kind: Kind): void => {
    onChoose(kind);
    fill(rest, details(kind));
  };
  return [menu(name, options, first, choose), rest];
}

export function endFields(lines: Lines): Fields {
  const [typed] = lines.values("end");
  const parts = /^(\p{L}+)\s*(>=|<=|==|>|<)\s*(-?\w*)$/u.exec(typed ?? "");
  const end = {
    kind: (typed === undefined
      ? "none"
      : (subjectOf(parts?.[1] ?? "", lines) ?? "formula")) as keyof Words["ends"],
    relation: (parts?.[2] ?? ">=") as keyof Words["relations"],
    amount: parts?.[3] ?? "50",
    formula: typed ?? "",
  };
  const change = (values: Partial<typeof end>): void => {
    Object.assign(end, values);
    if (end.kind !== "formula")
      end.formula = `${end.kind === "none" ? "sum" : end.kind} ${end.relation} ${end.amount}`;
    lines.set("end", end.kind === "none" ? [] : [end.formula]);
  };
  const details = (kind: typeof end.kind): Child => {
    if (kind === "none") return undefined;
    if (kind === "formula") {
      return textField(words().endFormula, end.formula, (formula) => change({ formula }), {
        class: "wide code",
      });
    }
    return [
      menu(words().endRelation, words().relations, end.relation, (relation) => change({ relation })),
      textField(words().endAmount, end.amount, (amount) => change({ amount }), { class: "short" }),
    ];
  };
  return {
    controls: menuWithDetails(words().endsWhen, words().ends, end.kind, details, (kind) => change({ kind })),
    followHeaps() {
      if (end.kind === "sum" && end.formula.startsWith("x") && lines.heaps().length > 1) change({});
    },
  };
}

export function winnerFields(lines: Lines): Fields {
  const [typed = "last"] = lines.values("winner");
  const [, subject = "", bound] = /^last if (\w+)\s*<=\s*(\w*) else other$/.exec(typed) ?? [];
  const plain = (["last", "other"] as const).find((kind) => kind === typed);
  const winner = {
    kind: (plain ??
      (subjectOf(subject, lines) === "sum" ? "overshoot" : "formula")) as keyof Words["winners"],
    bound: bound ?? "100",
    formula: typed,
  };
  const change = (values: Partial<typeof winner>): void => {
    Object.assign(winner, values);
    if (winner.kind === "overshoot") winner.formula = `last if sum <= ${winner.bound} else other`;
    else if (winner.kind !== "formula") winner.formula = winner.kind;
    lines.set("winner", winner.kind === "last" ? [] : [winner.formula]);
  };
  const details = (kind: typeof winner.kind): Child => [
    kind === "overshoot" && [
      words().overshootBound,
      textField(words().overshootBound, winner.bound, (text) => change({ bound: text }), { class: "short" }),
    ],
    kind === "formula" &&
      textField(words().winnerFormula, winner.formula, (formula) => change({ formula }), {
        class: "wide code",
      }),
  ];
  return {
    controls: menuWithDetails(words().whoWins, words().winners, winner.kind, details, (kind) =>
      change({ kind }),
    ),
    followHeaps() {
      const readsOneHeap = winner.kind === "overshoot" && winner.formula.startsWith("last if x");
      if (readsOneHeap && lines.heaps().length > 1) change({});
    },
  };
}
