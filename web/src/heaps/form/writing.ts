// The text of an item whose parts the user has changed.

import { type Boxes, outsideBrackets } from "./boxes";
import { conditionOf, type Item, type Key, type Parts, type Written } from "./item";

const RUSSIAN: Record<string, string> = {
  in: "из",
  ceil: "вверх",
  sum: "сумма",
  product: "произведение",
  min: "мин",
  max: "макс",
  minmax: "минмакс",
  all: "все",
  count: "количество",
  opponent: "соперника",
  own: "свой",
  last: "последний",
  other: "другой",
  if: "если",
  else: "иначе",
  descending: "по убыванию",
  where: "где",
  first: "первый",
  second: "второй",
  wins: "выигрывает",
  "wins in": "выигрывает за",
  "wins within": "выигрывает не позже",
  "can win in": "может выиграть за",
};

export interface Setting {
  boxes: Boxes;
  isRussian: boolean;
  heapCount: number;
  /** The key of the line that the item stands in. */
  key: Key;
}

const PLAIN_AMOUNT = /^(\d+|\p{L})(\.\.(\d+|\p{L}))?$/u;

/** `1, 2` and `1 or 2` stones are a choice of moves. After a factor or a divisor, a bare comma may begin a fraction. */
export function amounts({ kind, amount }: Parts): string[] {
  const isCount = kind === "add" || kind === "take";
  const separator = isCount ? /^(,?\s+(или|либо|or)\s|[,;])/i : /^(,?\s+(или|либо|or)\s|,\s|;)/i;
  return outsideBrackets(amount, separator).map((each) => each.replace(/^(\d+)\s*[-–—]\s*(\d+)$/, "$1..$2"));
}

function move(parts: Parts, { boxes, key }: Setting, say: (word: string) => string): Written {
  if (parts.kind === "takeFormula") return ["take", boxes.formula(parts.formula)];
  const choices = amounts(parts);
  // A formula may fall below zero, and `-(…)` would then add stones.
  const isTake =
    parts.kind === "take" && (key === "take" || !choices.every((each) => PLAIN_AMOUNT.test(each)));
  const texts = choices.map((choice) => {
    const text = boxes.number(choice);
    // The brackets keep it one amount.
    const amount = PLAIN_AMOUNT.test(text) || text.startsWith("«") ? text : `(${text})`;
    if (parts.kind === "divideUp") return `${say("ceil")}(x/${amount})`;
    return (isTake ? "" : { add: "+", take: "-", times: "*", divideDown: "//" }[parts.kind]) + amount;
  });
  return [isTake ? "take" : "move", [texts.join(", "), parts.noun].filter(Boolean).join(" ")];
}

/** The words before the condition, and the condition, each stay as typed until a control of their own changes. */
function question(parts: Parts, { boxes }: Setting, say: (word: string) => string): string {
  const pick = parts.kind.split(" ").map(say).join(" ");
  const head =
    parts.kind === parts.headSays
      ? parts.head
      : `${[pick, parts.sought, say(parts.order), say("where")].filter(Boolean).join(" ")} `;
  const turn = parts.claim === "wins" ? "" : ` ${boxes.number(parts.turn)}`;
  const tail =
    parts.claim === "formula"
      ? boxes.formula(parts.condition)
      : `${say(parts.player)} ${say(parts.claim)}${turn}`;
  return parts.label + head + (conditionOf(parts) === parts.tailSays ? parts.tail : tail);
}

export function write(item: Item, parts: Parts, setting: Setting): Written {
  const { boxes, isRussian, heapCount } = setting;
  const { key } = item;
  const say = (word: string): string => (isRussian && RUSSIAN[word]) || word;
  // With one heap, `x` is the total.
  const total = parts.subject === "x" && heapCount <= 1 ? "x" : say("sum");
  if (key === "heaps") return [key, boxes.number(parts.formula)];
  if (key === "thing") return parts.formula.trim() ? [key, boxes.formula(parts.formula)] : undefined;
  if (parts.kind === "none") return undefined;
  if (parts.kind === "formula") return [key === "take" ? "move" : key, boxes.formula(parts.formula)];
  switch (key) {
    case "range": {
      const high = parts.high.trim() && boxes.number(parts.high);
      return [key, `${parts.name} ${say("in")} ${boxes.number(parts.low)}..${high}`];
    }
    case "move":
    case "take":
      return move(parts, setting, say);
    case "no-repeat":
      return [key, say(parts.kind)];
    case "end":
      return [
        key,
        `${parts.kind === "sum" ? total : say(parts.kind)} ${parts.relation} ${boxes.number(parts.amount)}`,
      ];
    case "winner": {
      if (parts.kind !== "overshoot")
        return parts.kind === "last" && !item.typed ? undefined : [key, say(parts.kind)];
      const bound = boxes.number(parts.bound);
      return [key, `${say("last")} ${say("if")} ${total} <= ${bound} ${say("else")} ${say("other")}`];
    }
    case "ask":
      return [key, question(parts, setting, say)];
  }
}
