// What was typed in a box, as it goes into the rules. What would be misread there goes in «quotes», which the
// library refuses.

export class Boxes {
  private readonly joiner: RegExp;

  /** The library's words such as `or`, with which two numbers would become a condition. */
  constructor(joiningWords: string[]) {
    this.joiner = new RegExp(`(?:^|\\P{L})(?:${joiningWords.join("|")})(?!\\p{L})`, "iu");
  }

  /** A `#` would hide the fields after it in a comment. Its wide twin is refused instead. */
  formula(typed: string): string {
    return typed.trim().replaceAll("#", "＃") || "«»";
  }

  isNumber(typed: string): boolean {
    const text = typed.trim();
    // A capital letter is an unknown, even if it looks like a preposition.
    const isCondition = this.joiner.test(text.replace(/^\p{Lu}$/u, "")) || /[<>=≤≥⩽⩾≠]/.test(text);
    return text !== "" && !isCondition && outsideBrackets(text, /^[,;]/).length === 1;
  }

  number(typed: string): string {
    return this.isNumber(typed) || !typed.trim() ? this.formula(typed) : `«${this.formula(typed)}»`;
  }
}

/** `text` cut wherever `separator` begins, except inside brackets. */
export function outsideBrackets(text: string, separator: RegExp): string[] {
  const pieces = [""];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    depth += Number(text[at] === "(") - Number(text[at] === ")");
    const found = depth === 0 && separator.exec(text.slice(at));
    if (found) {
      pieces.push("");
      at += found[0].length - 1;
    } else pieces[pieces.length - 1] += text.charAt(at);
  }
  return pieces.map((piece) => piece.trim());
}
