// What a printed page holds, read from the PDF that Chromium makes of it.

import { inflateSync } from "node:zlib";

const scaleOf = (operands) => {
  const [a, b, c, d] = operands.map(Number);
  return Math.sqrt(Math.abs(a * d - b * c));
};

/** The size in points of each run of text, after every scaling: the page's, a picture's and its own. */
function typeSizes(content) {
  const [sizes, saved] = [[], []];
  let [scale, textScale, size] = [1, 1, 0];
  for (const line of content.split("\n")) {
    const operands = line.trim().split(" ");
    const operator = operands.pop();
    if (operator === "q") saved.push(scale);
    if (operator === "Q") scale = saved.pop();
    if (operator === "cm") scale *= scaleOf(operands);
    if (operator === "Tm") textScale = scaleOf(operands);
    if (operator === "Tf") size = Number(operands.at(-1));
    if (operator === "Tj" || operator === "TJ") sizes.push(size * scale * textScale);
  }
  return sizes;
}

export async function printed(page) {
  const file = (await page.pdf({ format: "A4", preferCSSPageSize: true })).toString("latin1");
  const contentOf = (number) => {
    const start = file.indexOf("stream\n", file.indexOf(`\n${number} 0 obj`)) + "stream\n".length;
    return inflateSync(Buffer.from(file.slice(start, file.indexOf("\nendstream", start)), "latin1"));
  };
  const pages = [...file.matchAll(/\/Contents (\d+) 0 R/g)].map(([, number]) => `${contentOf(number)}`);
  const sizes = pages.flatMap(typeSizes);
  if (sizes.length === 0) throw new Error("the PDF has no text");
  return { pages: pages.length, smallestType: sizes.reduce((one, other) => Math.min(one, other)) };
}
