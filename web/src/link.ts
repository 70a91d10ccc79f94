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
  return `#${fields}`;
}

export function readLink(hash: string): Link | "none" | "unreadable" {
  if (hash.length <= 1) return "none";
  const fields = new URLSearchParams(hash.slice(1));
  const game = fields.get("game");
  if (fields.get("v") !== VERSION || game === null) return "unreadable";
  const pairs = (fields.get("let") ?? "").matchAll(/(\p{Lu})=(-?\d+)(?=,|$)/gu);
  const unknowns = new Map([...pairs].map(([, name = "", value = ""]) => [name, value]));
  return { game, unknowns, view: fields.get("view") ?? "" };
}
