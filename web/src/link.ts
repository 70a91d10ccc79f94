// The address of a shared game: `#v=1&game=…&let=…&view=…`. Links are kept for years, so a field may be added
// but never changes its meaning. Whatever a link holds is used only as text.

const VERSION = "1";

export interface Link {
  /** The text of the rules. */
  game: string;
  /** The chosen start, such as `S=30,K=2`. */
  unknowns: Map<string, string>;
  view: string;
}

export function writeLink({ game, unknowns, view }: Link): string {
  const fields = new URLSearchParams({ v: VERSION, game });
  if (unknowns.size > 0) fields.set("let", [...unknowns].map((pair) => pair.join("=")).join(","));
  fields.set("view", view);
  // A chat may read a pair of stars as emphasis, and drop them.
  return `#${fields}`.replaceAll("*", "%2A");
}

export function readLink(hash: string): Link | "none" | "unreadable" {
  if (hash.length <= 1) return "none";
  const fields = new URLSearchParams(hash.slice(1));
  const game = fields.get("game");
  if (fields.get("v") !== VERSION || game === null) return "unreadable";
  const unknowns = new Map<string, string>();
  // A value is kept as typed, such as `10**20`, for the library to read or refuse.
  for (const pair of (fields.get("let") ?? "").split(/,(?=\s*\p{L}\s*=)/u)) {
    const [, name, value = ""] = /^(\p{Lu})\s*=(.*)$/su.exec(pair.trim()) ?? [];
    if (name) unknowns.set(name, value.trim());
    else if (pair) return "unreadable";
  }
  return { game, unknowns, view: fields.get("view") ?? "" };
}
