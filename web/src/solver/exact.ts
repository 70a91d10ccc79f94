/** `JSON.parse`, but each number becomes its own digits as text, so that none is rounded. */
export function parseExact<Shape>(json: string): Shape {
  const stringOrNumber = /"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/g;
  return JSON.parse(json.replace(stringOrNumber, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}
