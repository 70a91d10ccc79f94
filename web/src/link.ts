// The address of shared work: `#v=2&check=…&game=…`. Links are kept for years, so a field may be added but never
// changes its meaning. Whatever a link holds is used only as text.

export type Fields = [name: string, value: string][];

/** FNV-1a of the decoded fields, since a chat may encode a link anew. */
function checksum(fields: Fields): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(fields.map((pair) => pair.join("=")).join("&")))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function writeLink(fields: Fields): string {
  // The check comes first, where a cut cannot take it away.
  const query = new URLSearchParams([["v", "2"], ["check", checksum(fields)], ...fields]);
  // A chat may read stars as emphasis, and leave a last sign out of the link.
  return `#${query}`.replace(/\*|[-._]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function readLink(hash: string): Map<string, string> | "none" | "cut" | "unreadable" {
  if (hash.length <= 1) return "none";
  const query = new URLSearchParams(hash.slice(1));
  const fields = [...query].filter(([name]) => name !== "v" && name !== "check");
  if (query.get("v") === "2") return query.get("check") === checksum(fields) ? new Map(fields) : "cut";
  return query.get("v") === "1" && (query.has("game") || query.has("part")) ? new Map(fields) : "unreadable";
}
