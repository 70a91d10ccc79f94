// The user's work. It outlives a reload, goes into the link when it is short, and comes back with Back.

import { type Fields, readLink, writeLink } from "./link";
import { store, stored } from "./ui/storage";

const PARTS = ["heaps", "rows", "worksheet", "practice"] as const;
export type Part = (typeof PARTS)[number];

/** In characters of one group's values. */
const LONGEST_LINKED = 2000;
const LONGEST_STORED = 1_000_000;

type Values = Record<string, unknown>;
/** The fields that differ from their first values, as text. */
type Texts = Record<string, string>;

interface Plan<Kept> {
  /** A value from outside must have the type of the first one, and pass its test here, if it has one. */
  accepts?: { [Name in keyof Kept]?: (value: unknown) => boolean };
  link?: "short" | "always" | "never";
}

interface Group extends Plan<Values> {
  part: Part;
  prefix: string;
  first: Values;
  values: Values;
}

/** One piece of work in a part. A link or a ready game begins another, and Back returns to the one before. */
interface Work {
  id: number;
  texts: Texts;
}

const groups: Group[] = [];
const storedWork = (part: Part): Work | undefined =>
  JSON.parse(stored("sessionStorage", part) ?? "null") ?? undefined;
const workIds = new Map(PARTS.map((part) => [part, storedWork(part)?.id ?? Math.random()]));
const unsaved = new Set<Part>();
let shown: Part = "heaps";

export const oneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function fromText(text: string, first: unknown): unknown {
  if (typeof first === "string") return text;
  try {
    const value: unknown = JSON.parse(text);
    return value?.constructor === first?.constructor ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether every text could be used. */
function load({ prefix, first, values, accepts }: Group, texts: Texts): boolean {
  let isWhole = true;
  for (const name of Object.keys(first)) {
    const value = fromText(texts[prefix + name] ?? asText(first[name]), first[name]);
    const fits = value !== undefined && (accepts?.[name]?.(value) ?? true);
    values[name] = fits ? value : structuredClone(first[name]);
    isWhole &&= fits;
  }
  return isWhole;
}

function changed({ prefix, first, values }: Group): Fields {
  return Object.keys(first)
    .filter((name) => asText(values[name]) !== asText(first[name]))
    .map((name) => [prefix + name, asText(values[name])]);
}

const groupsOf = (part: Part): Group[] => groups.filter((group) => group.part === part);
const lengthOf = (group: Group): number => changed(group).reduce((sum, [, text]) => sum + text.length, 0);
const isTooLong = (group: Group): boolean => group.link === "short" && lengthOf(group) > LONGEST_LINKED;

function workIn(part: Part): Work {
  const fields = groupsOf(part).flatMap((group) => (lengthOf(group) <= LONGEST_STORED ? changed(group) : []));
  return { id: workIds.get(part) ?? 0, texts: Object.fromEntries(fields) };
}

/** The link to the part on show. It is not whole if something was too long for it. */
export function currentLink(): { hash: string; isWhole: boolean } {
  const linked = groupsOf(shown).filter((group) => group.link !== "never");
  const fields = linked.flatMap((group) => (isTooLong(group) ? [] : changed(group)));
  if (shown !== "heaps") fields.unshift(["part", shown]);
  return { hash: fields.length > 0 ? writeLink(fields) : "#", isWhole: !linked.some(isTooLong) };
}

function writeHistory(method: "pushState" | "replaceState"): void {
  try {
    history[method]({ part: shown, ...workIn(shown) }, "", currentLink().hash);
  } catch {
    // Browsers limit how often and to what length the address may change. “Copy link” does not depend on it.
  }
}

function save(): void {
  for (const part of unsaved) store("sessionStorage", part, JSON.stringify(workIn(part)));
  if (unsaved.has(shown)) writeHistory("replaceState");
  unsaved.clear();
}

function saveSoon(part: Part): void {
  unsaved.add(part);
  queueMicrotask(save);
}

/**
 * An object like `first`, whose fields are saved whenever one is assigned. Call it at a module's top level.
 * `name` is a part, or a part and a group in it: `heaps.play` has link fields such as `play.first`.
 */
export function keep<Kept extends object>(
  name: Part | `${Part}.${string}`,
  first: Kept,
  plan: Plan<Kept> = {},
): Kept {
  const [part, prefix] = name.split(".") as [Part, string?];
  const group = {
    link: "short",
    ...plan,
    part,
    prefix: prefix ? `${prefix}.` : "",
    first,
    values: {},
  } as Group;
  groups.push(group);
  load(group, storedWork(part)?.texts ?? {});
  const kept = {};
  for (const field of Object.keys(first)) {
    const set = (value: unknown): void => {
      group.values[field] = value;
      saveSoon(part);
    };
    Object.defineProperty(kept, field, { enumerable: true, get: () => group.values[field], set });
  }
  return kept as Kept;
}

/** Call it before the user's work is replaced, so that Back returns to it. */
export function beginNewWork(): void {
  save();
  workIds.set(shown, Math.random());
  writeHistory("pushState");
  saveSoon(shown);
}

export function goTo(part: Part): void {
  save();
  shown = part;
  writeHistory("pushState");
}

export interface Arrival {
  part: Part;
  /** What came of a link from outside. */
  link: "none" | "opened" | "cut" | "unreadable";
}

function open(part: Part, { id, texts }: Work): boolean {
  workIds.set(part, id);
  return groupsOf(part)
    .map((group) => load(group, texts))
    .every(Boolean);
}

/** Takes up the work that the address stands for: after a load, Back or Forward, or a pasted link. */
export function arrive(): Arrival {
  const entry: (Work & { part: Part }) | null = history.state;
  const link = entry ? "none" : readLink(location.hash);
  if (link === "cut" || link === "unreadable") return { part: shown, link };
  if (link === "none") {
    shown = entry?.part ?? "heaps";
    if (entry && entry.id !== workIds.get(shown)) open(shown, entry);
    saveSoon(shown);
    return { part: shown, link };
  }
  const part = PARTS.find((each) => each === (link.get("part") ?? "heaps"));
  if (!part) return { part: shown, link: "unreadable" };
  const before = workIn(part);
  const unlinked = groupsOf(part).filter((group) => group.link === "never");
  const isWhole = open(part, { id: Math.random(), texts: Object.fromEntries(link) });
  for (const group of unlinked) load(group, {});
  if (!isWhole) {
    open(part, before);
    return { part: shown, link: "unreadable" };
  }
  shown = part;
  saveSoon(part);
  return { part, link: "opened" };
}
