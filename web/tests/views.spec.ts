import { expect } from "@playwright/test";
import { ADDRESS, answers, link, settled, tab, test } from "./page";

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
  await expect
    .poll(() => page.locator(".picture img").evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(300);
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
  await expect(page.getByText(/moves tried: \d/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("The work was cancelled.")).toBeVisible();
  await page.getByLabel("Heap 1", { exact: true }).fill("4");
  await expect(page.locator(".answers")).toContainText("the first player, wins");
});

test("the printed page has the solution and no control", async ({ page }) => {
  await page.goto(ADDRESS);
  await expect(answers(page)).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Working back from the end")).toBeVisible();
  await expect(page.locator("button:visible, input:visible, select:visible")).toHaveCount(0);
});
