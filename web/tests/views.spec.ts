import { expect } from "@playwright/test";
import { answers, EXAM, field, link, settled, tab, test } from "./page";

const LESSON = "heaps: 15\ntake: 1, 2";

test("fifteen stones are played to the end, with hints and undo", async ({ page }) => {
  await page.goto(link(LESSON, "play"));
  await expect(page.locator(".stone")).toHaveCount(15);
  await page.locator(".stone").nth(13).click();
  await expect(page.locator(".news")).toHaveText("You: −2 → 13. Vanya: −1 → 12. Your move, from 12.");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".stone")).toHaveCount(15);
  await page.getByRole("radio", { name: "I move second" }).check();
  for (const left of [12, 9, 6, 3, 0]) {
    await settled(page);
    await page.getByRole("button", { name: "Hint" }).click();
    await expect(page.locator(".hinted .best")).toContainText(`→ ${left}`);
    await page.locator(".best").click();
  }
  await expect(page.getByRole("tabpanel")).toContainText(/You (have )?w[io]n/);
});

test("a move beyond those on offer is typed", async ({ page }) => {
  await page.goto(link("heaps: 1000\ntake: 1..x", "play"));
  await page.getByLabel("Another move").fill("-1000");
  await page.keyboard.press("Enter");
  await expect(page.locator(".news")).toContainText("The game is over.");
});

test("a position of the grid shows its moves, by tap and by keyboard", async ({ page }) => {
  await page.goto(link("heaps: 5, 7\ntake: 1..x, (k, k) for k in 1..min", "table"));
  await page.getByRole("button", { name: "(1, 2): loss" }).click();
  await expect(page.locator(".inset")).toContainText("Petya's moves from (1, 2)");
  await expect(page.locator(".reachable")).toHaveCount(4);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.locator(".inset")).toContainText("Petya's moves from (2, 2)");
});

test("the tree, the pattern and the check answer", async ({ page }) => {
  await page.goto(link(LESSON, "tree"));
  await expect(page.locator(".tree")).toContainText("Vanya wins");
  await tab(page, "Pattern");
  await expect(page.getByRole("tabpanel")).toContainText("period 3");
  await tab(page, "Check my strategy");
  await page.getByRole("radio", { name: "I move second" }).check();
  await page.getByRole("textbox", { name: "My strategy" }).fill("take prev");
  await expect(page.locator(".verdict")).toContainText("can be beaten");
  await page.getByRole("textbox", { name: "My strategy" }).fill("take 3 - prev");
  await expect(page.locator(".verdict")).toContainText("wins");
});

test("large numbers stay exact", async ({ page }) => {
  await page.goto(link("heaps: 1000000000000000000000000000000\ntake: 1, 2"));
  await expect(page.locator(".answers")).toContainText("9".repeat(30));
});

test("a long job shows progress and is cancelled, and the page works on", async ({ page }) => {
  await page.goto(link("heaps: 100000\nmove: -k for k in 1..x if (x * k) % 7 != 3"));
  await expect(page.getByText(/moves tried: \d.*; at most \d+ (s|min|h) left/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("The work was cancelled.")).toBeVisible();
  await page.getByLabel("Heap 1", { exact: true }).fill("4");
  await expect(page.locator(".answers")).toContainText("the first player, wins");
});

test("the printed page has the solution and no control", async ({ page }) => {
  await page.goto(EXAM);
  await expect(answers(page)).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("So the start is W2")).toBeVisible();
  await expect(page.locator("button:visible, input:visible, select:visible")).toHaveCount(0);
});

test("a fault in the chosen start goes when it is corrected", async ({ page }) => {
  await page.goto(link("heaps: S\nrange: S in 1..20\ntake: 1, 2"));
  await field(page, "S =").fill("");
  await expect(page.locator(".answers .fault")).toBeVisible();
  await expect(page.getByText("--let")).toHaveCount(0);
  await field(page, "S =").fill("9");
  await expect(page.locator(".answers")).toContainText("the second player, wins");
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("beside questions, the solution of one start says who wins it", async ({ page }) => {
  await page.goto(EXAM);
  await page.getByRole("radio", { name: "Play from" }).check();
  await expect(page.getByRole("tabpanel")).toContainText("Vanya, the second player, wins");
  await field(page, "S =").fill("300");
  await expect(page.getByRole("tabpanel").locator(".notice").first()).toContainText("outside its range");
});

test("the long labels of a strip each keep to one line of their cell", async ({ page }) => {
  await page.goto(link("heaps: 4294967290\nmove: +1, +2\nend: x >= 4294967301", "table"));
  const label = page.locator(".cell small").first();
  await expect(label).toHaveText("4294967290");
  expect(await label.evaluate((text) => text.scrollWidth <= text.clientWidth && text.clientHeight < 20)).toBe(
    true,
  );
});

test("a guess at the losing positions is refuted or proved", async ({ page }) => {
  await page.goto(link(LESSON, "check"));
  const guess = page.getByRole("textbox", { name: "My guess" });
  await guess.fill("x % 2 == 0");
  await expect(page.locator(".verdict")).toContainText("The guess is wrong");
  await guess.fill("x % 3 == 0");
  await expect(page.locator(".verdict")).toContainText("The guess is proved");
});

test("the exam's program and the solution are saved as files", async ({ page }) => {
  await page.goto(
    link("heaps: S\nrange: S in 1..21\nmove: +1, *2\nend: x >= 22\nask: all S where first wins in 2"),
  );
  await page.getByText("A Python program").click();
  await expect(page.locator(".program")).toContainText("if s >= 22: return m % 2 == 0");
  const files = { "Save the program": "game.py", "Save the solution as a file": "solution.html" };
  for (const [name, file] of Object.entries(files)) {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name }).click();
    expect((await download).suggestedFilename()).toBe(file);
  }
});
