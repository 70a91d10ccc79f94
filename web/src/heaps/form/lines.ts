// The `key: value` lines of a game. The form rewrites only the lines that it changes, so comments, Russian keys
// and rules that it has no field for are kept as typed.

/** The keys that have fields, in the order in which new lines are placed. */
const KEYS = ["heaps", "thing", "range", "move", "take", "no-repeat", "end", "winner", "ask"] as const;
export type Key = (typeof KEYS)[number];

interface Line {
  text: string;
  key?: Key;
  /** The key as typed. */
  name: string;
  value: string;
  comment: string;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028]/);
}

function readLine(text: string): Line {
  const content = text.split("#", 1)[0] ?? "";
  const colon = content.indexOf(":");
  const name = content.slice(0, Math.max(colon, 0)).trim();
  const typed = name.toLowerCase().replace(/[\s_–-]+/g, "-");
  const spellings = KEY_SPELLINGS.find((each) => each.includes(typed));
  const key = KEYS.find((each) => each === spellings?.[0]);
  return { text, key, name, value: content.slice(colon + 1).trim(), comment: text.slice(content.length) };
}

export class Lines {
  private lines: Line[];

  constructor(
    text: string,
    private readonly onEdit: (text: string) => void,
  ) {
    this.lines = splitLines(text.trimEnd()).map(readLine);
  }

  values(key: Key): string[] {
    return this.lines.filter((line) => line.key === key).map((line) => line.value);
  }

  /** The sizes of the heaps, which may stand in one pair of brackets. */
  heaps(): string[] {
    return this.values("heaps").flatMap((list) => items(/^\(([^()]*)\)$/.exec(list)?.[1] ?? list));
  }

  /** The key of a line, counting from 1. */
  keyAt(number: number): Key | undefined {
    return this.lines[number - 1]?.key;
  }

  /** The rules for which the form has no field. */
  others(): string[] {
    return this.lines.filter((line) => !line.key && /^\s*[^\s#]/.test(line.text)).map((line) => line.text);
  }

  set(key: Key, values: string[]): void {
    const old = this.lines.filter((line) => line.key === key);
    const later = KEYS.slice(KEYS.indexOf(key));
    const found = this.lines.findIndex((line) =>
      old.length > 0 ? line.key === key : line.key && later.includes(line.key),
    );
    // A `#` would hide the fields after it in a comment. Its wide twin is refused instead.
    const texts = values.map((value, at) =>
      `${old[0]?.name ?? key}: ${value.replaceAll("#", "＃")} ${old[at]?.comment ?? ""}`.trimEnd(),
    );
    const orphans = old.slice(values.length).flatMap((line) => line.comment || []);
    this.lines = this.lines.filter((line) => line.key !== key);
    this.lines.splice(found < 0 ? this.lines.length : found, 0, ...[...texts, ...orphans].map(readLine));
    this.onEdit(`${this.lines.map((line) => line.text).join("\n")}\n`);
  }
}

/** The items of a list, whose commas inside brackets belong to an item. */
export function items(list: string): string[] {
  const found = [""];
  let depth = 0;
  for (const character of list) {
    depth += Number(character === "(") - Number(character === ")");
    if (",;".includes(character) && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found.map((item) => item.trim());
}
