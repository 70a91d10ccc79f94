import { execFileSync } from "node:child_process";

const ZOOM = 3;

/** The page on A4: its text, and the size in points of its smallest type, drawings included. */
export async function onPaper(page) {
  const input = await page.pdf({ format: "A4" });
  const flags = ["-xml", "-i", "-stdout", "-zoom", `${ZOOM}`, "-", "page"];
  const xml = execFileSync("pdftohtml", flags, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  const sizes = [...xml.matchAll(/<fontspec [^>]*size="([\d.]+)"/g)].map(([, size]) => size / ZOOM);
  return { text: xml.replace(/<[^>]*>/g, ""), smallest: Math.min(...sizes) };
}
