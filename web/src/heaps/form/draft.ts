// The library's outline of a game, as the form edits it. All that no control has changed is written as it was typed.

import type { Outline } from "../../solver/protocol";
import { preferences } from "../../ui/preferences";
import { Boxes } from "./boxes";
import { Item, KEYS, type Key, type Parts, partsOf, type Written } from "./item";
import { type Setting, write } from "./writing";

type Line = Omit<Outline["lines"][number], "items"> & { items: Item[] };

/** Where an item stands in the text: its line from 1, and the column after its end. */
interface Place {
  line: number;
  end: number;
  item: Item;
}

const hasField = (key: string): key is Key => KEYS.some((each) => each === key);
const isCyrillic = (text: string): boolean => /[а-яё]/i.test(text);

export class Draft {
  readonly boxes: Boxes;
  private readonly lines: Line[];
  private readonly russianKeys: Map<string, string>;
  private readonly firstHeapCount: number;
  private readonly lastEnding: string;
  private places: Place[] = [];

  constructor({ lines, keys, joiningWords }: Outline) {
    this.boxes = new Boxes(joiningWords);
    this.russianKeys = new Map(keys);
    this.firstHeapCount = lines.flatMap((line) => (line.key === "heaps" ? line.items : [])).length;
    this.lastEnding = lines[lines.length - 1]?.ending ?? "\n";
    this.lines = lines.map(({ items, ...line }) => {
      const { key } = line;
      if (hasField(key))
        return { ...line, items: items.map((item) => new Item(key, this.read(key, item.parts), item)) };
      const opening = line.opening + items.map(({ lead, text }) => lead + text).join("") + line.closing;
      return { ...line, opening, closing: "", items: [] };
    });
    this.text();
  }

  /** The library's parts, with the kinds that the menus have. */
  read(key: Key, found: [string, string][]): Parts {
    const parts = partsOf(Object.fromEntries(found));
    if (key === "take" && parts.kind === "formula") parts.kind = "takeFormula";
    if (parts.kind === "x") Object.assign(parts, { kind: "sum", subject: "x" });
    if (parts.subject === "x" && this.firstHeapCount > 1)
      Object.assign(parts, { kind: "formula", subject: "sum" });
    return parts;
  }

  items(...keys: Key[]): Item[] {
    return this.lines.flatMap((line) => line.items.filter((item) => keys.includes(item.key)));
  }

  /** The item of a key that has one line at most. If there is none, `absent` is what that means. */
  only(key: Key, absent: Partial<Parts>): Item {
    return this.items(key)[0] ?? this.add(key, absent);
  }

  /** The rules for which the form has no field. */
  others(): string[] {
    const texts = this.lines.flatMap((line) => (hasField(line.key) ? [] : line.opening + line.comment));
    return texts.filter((text) => /^\s*[^\s#]/.test(text));
  }

  /** Heaps and moves join the last line of their kind. The rest get a line of their own. */
  add(key: Key, parts: Partial<Parts>): Item {
    const kin: string[] = key === "move" || key === "take" ? ["move", "take"] : [key];
    const last = this.lines.map((line) => kin.includes(line.key)).lastIndexOf(true);
    const item = new Item(key, partsOf(parts));
    const line = this.lines[last];
    if (line && (key === "heaps" || kin.length > 1)) line.items.push(item);
    else {
      const later: string[] = KEYS.slice(KEYS.indexOf(key));
      const at = line ? last + 1 : this.lines.findIndex((each) => later.includes(each.key));
      const opening = this.opening(key, line);
      const fresh = { key, opening, items: [item], closing: "", comment: "", ending: "" };
      this.lines.splice(at < 0 ? this.lines.length : at, 0, fresh);
    }
    return item;
  }

  /** A line goes with its last item, and takes its own comment along. */
  remove(item: Item): void {
    for (const line of this.lines) line.items = line.items.filter((other) => other !== item);
  }

  /** What an item stands for now. */
  written(item: Item): Written {
    const setting = this.setting(item);
    const now = write(item, item.parts, setting);
    if (!item.typed) return now;
    const before = write(item, item.first, { ...setting, heapCount: this.firstHeapCount });
    const isSame = `${now}` === `${before}` || `${now}` === `${[item.key, item.first.formula]}`;
    return isSame ? [item.key, item.typed.text] : now;
  }

  /** The same, for a box that is about to show the item as a formula. */
  asFormula(item: Item, key: Key): string {
    const [from, text] = write(item, item.parts, { ...this.setting(item), key }) ?? [key, ""];
    const isAsTyped = item.typed && item.key === key && this.written(item)?.[1] === item.typed.text;
    if (isAsTyped) return item.first.formula;
    return from === key ? text : key === "take" ? item.parts.amount : `x - ${text}`;
  }

  text(): string {
    const usual = this.lines.find((line) => line.ending)?.ending ?? "\n";
    const rows: [text: string, ending: string][] = [];
    this.places = [];
    for (const line of this.lines) {
      for (const text of hasField(line.key) ? this.rows(line, rows.length) : [line.opening + line.comment])
        rows.push([text, line.ending || usual]);
    }
    return rows
      .map(([text, ending], at) => text + (at < rows.length - 1 ? ending : this.lastEnding))
      .join("");
  }

  /** The item at a place in the latest text. */
  itemAt(line: number, column: number): Item | undefined {
    const places = this.places.filter((place) => place.line === line);
    return (places.find((place) => column <= place.end) ?? places[places.length - 1])?.item;
  }

  private lineOf(item: Item): Line | undefined {
    return this.lines.find((line) => line.items.includes(item));
  }

  private setting(item: Item): Setting {
    const line = this.lineOf(item);
    return {
      boxes: this.boxes,
      isRussian: preferences.language === "ru" || isCyrillic(line?.opening ?? ""),
      heapCount: this.items("heaps").length,
      key: line && hasField(line.key) ? line.key : item.key,
    };
  }

  /** A new line's key is in the language of its neighbour, or of the game's first rule. */
  private opening(key: Key, neighbour = this.lines.find((line) => line.key)): string {
    const isRussian = neighbour ? isCyrillic(neighbour.opening) : preferences.language === "ru";
    return `${isRussian ? this.russianKeys.get(key) : key}: `;
  }

  /** A line becomes several when its moves need different keys. */
  private rows(line: Line, before: number): string[] {
    const rows: { key: Key; text: string }[] = [];
    const texts = line.items.map((item) => this.written(item));
    // After a changed item, an `or` could be read as part of it.
    const isUntouched = line.items.every((item, at) => !item.typed || item.typed.text === texts[at]?.[1]);
    for (const [at, item] of line.items.entries()) {
      const [key, text] = texts[at] ?? [];
      if (!key) continue;
      const lead = item.typed?.lead ?? "";
      let row = rows[rows.length - 1];
      // Only the end of a line can close a range without an upper bound.
      if (row?.key === key && (isUntouched || !row.text.endsWith(".."))) {
        row.text += (lead && (isUntouched || !/\p{L}/u.test(lead)) ? lead : ", ") + text;
      } else {
        row = { key, text: (key === line.key ? line.opening : this.opening(key, line)) + text };
        rows.push(row);
      }
      this.places.push({ line: before + rows.length, end: row.text.length, item });
    }
    const own = rows.find((row) => row.key === line.key) ?? rows[0];
    if (own) own.text += line.closing + line.comment;
    return rows.map((row) => row.text);
  }
}
