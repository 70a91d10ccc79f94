// The program's cases, put to the WebAssembly build, where an index has only 32 bits.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { initSync, respond } from "../generated/kamni_wasm.js";
import { parseExact } from "../src/solver/exact";

const cases = (name, commands) =>
  readFileSync(`../crates/kamni-cli/tests/cases/${name}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map(parseExact)
    .filter((each) => each.expect && commands.includes(each.args[0]));
const flags = ({ args }) =>
  args.flatMap((word, at) => (word.startsWith("--") ? [[word.slice(2), args[at + 1]]] : []));

function run(request, file = "") {
  let unread = Buffer.from(file);
  const read = (target) => {
    const count = unread.copy(target);
    unread = unread.subarray(count);
    return count;
  };
  globalThis.kamniHost = { elapsed: () => 0, progress() {}, read };
  const reply = JSON.parse(respond(JSON.stringify({ language: "en", ...request })));
  expect(reply.fault).toBeUndefined();
  return reply.value;
}

test.beforeAll(() => initSync({ module: readFileSync("generated/kamni_wasm_bg.wasm") }));

test("heap games get the program's answers", () => {
  const games = ["games", "theory"].flatMap((name) => cases(name, ["ask", "solve"]));
  const asText = games.filter((each) =>
    each.game ? each.args.length === 1 : !each.args.join().match(/--(after|explain|let|max)/),
  );
  expect(asText.length).toBeGreaterThan(80);
  const progression = (low, high, step) =>
    Array.from({ length: (high - low) / step + 1 }, (_, at) => Number(low) + at * step).join(", ");
  const inFull = (text) =>
    text
      .replace(/(\d+)\.\.(\d+)/g, (_, low, high) => progression(low, high, 1))
      .replace(/(\d+), (\d+), …, (\d+)/g, (_, low, next, high) => progression(low, high, next - low));
  for (const each of asText) {
    const game =
      each.game ??
      flags(each)
        .map((pair) => pair.join(": "))
        .join("\n");
    const reply = run({ kind: each.args[0], game });
    const found = reply.replies?.map(([text]) => inFull(text).match(/-?\d+/g) ?? []);
    const wanted = each.expect.answers?.map(({ values }) => values.flat());
    expect(found ?? reply.winner ?? "draw", each.id).toEqual(wanted ?? each.expect.winner);
  }
});

test("rows get the program's answers", () => {
  const rows = cases("rows", ["row", "segment"]).filter(
    (each) => each.args.length === 3 && each.args[1] === "--values",
  );
  expect(rows.length).toBeGreaterThan(5);
  for (const { id, args, expect: wanted } of rows) {
    const reply = run(
      { kind: args[0] === "row" ? "scoring" : "segment" },
      args[2].includes("[") ? args[2] : `[${args[2]}]`,
    );
    expect(parseExact(reply.json), id).toMatchObject(wanted);
  }
});
