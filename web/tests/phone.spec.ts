// The answers and views as a pupil meets them: in Russian, on a phone.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, field, link, settled, tab, test } from "./page";

test.use({ locale: "ru-RU", viewport: { width: 360, height: 740 }, hasTouch: true });

const LESSON = "heaps: 15\ntake: 1, 2";
const panel = (page) => page.getByRole("tabpanel");

test("a long answer is ranges and a count, and is saved whole", async ({ page }) => {
  const questions = "ask: all S where second wins\nask: all S where first wins";
  await page.goto(link(`heaps: S\nrange: S in 1..30000\ntake: 1, 2\n${questions}`));
  await expect(page.locator(".answers")).toContainText("3, 6, 9, …, 30000");
  await expect(page.locator(".answers")).toContainText("Всего значений: 20000. Показаны только первые 40");
  await settled(page);
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(15_000);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Сохранить все значения" }).tap();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/14999,\s15001,/);
});

test("what is wider than the screen says so, until its end is reached", async ({ page }) => {
  await page.goto(link("heaps: 30, 12\ntake: 1..3", "table"));
  const grid = panel(page).locator(".table").first();
  await expect(grid).toHaveAttribute("data-wide", /листайте/);
  await expect(grid).toHaveAttribute("data-goes-on");
  await grid.evaluate((box) => box.scrollTo(box.scrollWidth, 0));
  await expect(grid).not.toHaveAttribute("data-goes-on");
  await page.setViewportSize({ width: 1600, height: 900 });
  await expect(grid).not.toHaveAttribute("data-wide");
});

test("a tree opens at its root, unfolds on a tap, and has each subtree once", async ({ page }) => {
  await page.goto(link("heaps: 300\ntake: 1, 2", "tree"));
  const [tree, steps] = [page.locator(".tree"), page.locator(".tree .step")];
  await expect(steps.first()).toContainText("300");
  await expect(steps).toHaveCount(18);
  await tree.locator("[aria-expanded=true]").nth(1).tap();
  await expect(steps).toHaveCount(3);
  await steps.last().tap();
  await expect(tree.locator(":focus")).toContainText("297");
  await expect(steps).toHaveCount(18);
  await page.getByRole("textbox", { name: "Глубина" }).fill("200");
  await expect(tree.locator("[aria-expanded=true]")).toHaveCount(100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("textbox", { name: "Глубина" }).fill("4");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Сохранить рисунок" }).tap();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("<svg");
});

test("a tapped cell stays in sight, with its moves", async ({ page }) => {
  await page.goto(link("heaps: 30, 6\ntake: 1..3", "table"));
  for (const position of ["(1, 2)", "(14, 3)"]) {
    const cell = page.getByRole("button", { name: `${position}:` });
    await cell.tap();
    await expect(page.locator(".chosen-moves")).toContainText(position);
    await expect(page.locator(".chosen-moves")).toBeInViewport();
    const isOnTop = (target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === target;
    };
    await expect.poll(() => cell.evaluate(isOnTop)).toBe(true);
  }
});

test("a double tap makes one move, and the game outlives a reload and a link", async ({ page, context }) => {
  await page.goto(link("heaps: 16\ntake: 1, 2", "play"));
  await expect(panel(page)).toContainText("обведённый камень");
  // The second half comes as soon as there are new moves under it.
  const move = page.locator(".move").last();
  await move.evaluate(async (first) => {
    const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 50, clientY: 50 });
    const halves = [tap(), tap()];
    first.dispatchEvent(halves[0]);
    while (first.isConnected) await new Promise(requestAnimationFrame);
    document.querySelector(".move").dispatchEvent(halves[1]);
  });
  await settled(page);
  await expect(page.locator(".stone")).toHaveCount(12);
  await page.reload();
  await expect(page.locator(".stone")).toHaveCount(12);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator(".stone")).toHaveCount(12);
  await move.tap();
  await expect(page.locator(".stone")).toHaveCount(9);
});

test("the check opens on the winner's side, and says which move it tried", async ({ page }) => {
  await page.goto(link(LESSON, "check"));
  const strategy = page.getByRole("textbox", { name: "Моя стратегия" });
  await strategy.fill("взять 1 если пред == 2, взять 2");
  await expect(page.locator(".verdict")).toHaveText("✓ Стратегия выигрывает");
  await expect(page.getByRole("radio", { name: "Хожу вторым" })).toBeChecked();
  await strategy.fill("3 - пред");
  await expect(panel(page)).toContainText("предлагает ход −12 в позицию 2");
  await expect(panel(page)).toContainText("напишите взять 3 - пред");
  await page.getByRole("radio", { name: "Хожу первым" }).check();
  await page.reload();
  await expect(panel(page)).toContainText("Стратегия Пети");
});

test("the Grundy tick goes with a game that cannot have it", async ({ page }) => {
  await page.goto(link(LESSON, "table"));
  const tick = page.getByRole("checkbox", { name: "Числа Гранди" });
  await tick.check();
  await settled(page);
  await field(page, "Куча 1").fill("9");
  await expect(page.locator(".cell")).toHaveCount(10);
  await expect(tick).toBeChecked();
  await page.getByLabel("Побеждает тот,").selectOption("other");
  await expect(tick).not.toBeChecked();
  await expect(page.locator(".cell")).toHaveCount(10);
  await tick.check();
  await expect(panel(page).locator(".fault")).toBeVisible();
});

test("no view says prev", async ({ page }) => {
  await page.goto(link("кучи: 20\nвзять: 1..x-1 если пред == 0, 1..2*пред"));
  for (const view of ["Решение", "Таблица", "Дерево", "Закономерность", "Играть"]) {
    await tab(page, view);
    await settled(page);
    await expect(page.locator("main")).not.toContainText("prev");
  }
});

test("a row has decimal commas, and a plot that fits unshrunk", async ({ page }) => {
  await page.goto(ADDRESS);
  await page.getByRole("navigation").getByRole("radio").nth(1).check();
  await page.locator("textarea").fill("0.5 -1.25 0.75 0.5");
  await expect(page.locator(".row-answer")).toContainText("1,25");
  for (const text of await page.locator(".prose").allTextContents()) expect(text).not.toMatch(/\d\.\d/);
  const plot = page.locator(".narrow-plot .picture");
  await expect.poll(() => plot.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await plot.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(await plot.locator("img").evaluate((image) => image.width - image.naturalWidth)).toBe(0);
});

test("a root with very many moves opens folded, and says that some are left out", async ({ page }) => {
  await page.goto(link("heaps: 511\ntake: 1..x//2", "tree"));
  await page.locator(".tree [aria-expanded=false]").tap();
  await expect(page.locator(".tree li")).toHaveCount(201);
  await expect(page.locator(".tree li").last()).toContainText("не показаны");
});
