// Joins the script, the styles, the examples, the licences and the solver into one HTML file.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST_PAGE = 3_000_000;
/** The first whose security policy knows `wasm-unsafe-eval`. */
const BROWSERS = ["chrome97", "firefox102", "safari16"];

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { bundle: true, minify: true, charset: "utf8", write: false } as const;
  const { outputFiles } = buildSync({ entryPoints: [entry], target: BROWSERS, define, ...options });
  return outputFiles.map((file) => file.text).join("");
}

function gamesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(".game"));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]));
}

function packed(content: string | Buffer): string {
  return gzipSync(content, { level: 9 }).toString("base64");
}

/** Brotli leaves 30% less than gzip, but at its best takes many seconds, so only `--smallest` asks for that. */
function packedSolver(module: Buffer): string {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: process.argv.includes("--smallest") ? constants.BROTLI_MAX_QUALITY : 4,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(module, { params }).toString("base64");
}

const licences = ["LICENSE-MIT", "THIRD-PARTY-NOTICES.txt"].map((name) => readFileSync(`../${name}`, "utf8"));
const solver = readFileSync("generated/kamni_wasm_bg.wasm");

const script = bundle("src/main.ts", {
  WORKER_SOURCE: bundle("src/solver/worker.ts", { SOLVER_BYTES: solver.length }),
  EXAMPLE_GAMES: gamesIn("../examples"),
  EXAMPLE_TEMPLATES: gamesIn("../examples/templates"),
  SAMPLE_STATEMENT: readFileSync("../examples/statement.txt", "utf8"),
  LICENCES: packed(licences.join("\n")),
});
// The browser itself then refuses every request, and every script but this one.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const parts: Record<string, string> = {
  policy: policy.join("; "),
  style: bundle("src/style/page.css"),
  solver: packedSolver(solver),
  script,
};
const page = readFileSync("src/page.template", "utf8").replace(
  /@(\w+)@/g,
  (_, name: string) => parts[name] ?? "",
);
const size = Buffer.byteLength(page);
if (size > LARGEST_PAGE) throw new Error(`the page takes ${size} bytes, and may take ${LARGEST_PAGE}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/kamni.html", page);
console.log(`web/dist/kamni.html: ${size} bytes`);
