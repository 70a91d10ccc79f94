import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, link, settled, tab, test } from "./page";
import { printed } from "./pdf";

test.use({ locale: "ru-RU" });

const SMALLEST_TYPE = 8;
const example = (name) => readFileSync(`../examples/${name}.game`, "utf8");

async function open(page, game, view) {
  await page.goto(link(game, view));
  await expect(page.getByRole("tabpanel")).toBeVisible();
  await settled(page);
}

test("the measure sees small type, in text and in a shrunken picture", async ({ page }) => {
  await page.setContent('<p style="font-size: 6pt">small</p>');
  expect((await printed(page)).smallestType).toBeCloseTo(6, 1);
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 40'><text y='20' font-size='12'>a</text></svg>`;
  await page.setContent(`<p>large</p><img width="200" src="data:image/svg+xml,${svg}">`);
  expect((await printed(page)).smallestType).toBeCloseTo(4.5, 1);
});

for (const name of ["exam", "lesson", "kayles", "fibonacci-nim", "no-repeat"]) {
  test(`no view of ${name} is printed under 8 pt`, async ({ page }) => {
    await open(page, example(name), "solution");
    for (const view of ["Решение", "Таблица", "Дерево", "Закономерность", "Играть"]) {
      await tab(page, view);
      await settled(page);
      expect.soft((await printed(page)).smallestType, view).toBeGreaterThanOrEqual(SMALLEST_TYPE);
    }
  });
}

test("the exam's grid is printed in bands, without the finished lines", async ({ page }) => {
  await open(page, example("exam"), "table");
  await page.getByRole("radio", { name: "Игра при" }).check();
  await expect(page.locator(".grid")).toBeVisible();
  const { pages, smallestType } = await printed(page);
  expect(smallestType).toBeGreaterThanOrEqual(SMALLEST_TYPE);
  expect(pages).toBeLessThanOrEqual(3);
  const inPlay = await page.locator(".grid .cell:not(.over)").count();
  await expect(page.locator(".bands :is(.win, .loss)")).toHaveCount(inPlay);
  expect(await page.locator(".bands .over").count()).toBeLessThan(inPlay);
});

test("a wide grid is printed whole", async ({ page }) => {
  await open(page, "heaps: 30, 70\ntake: 1..3", "table");
  await expect(page.locator(".bands tbody td")).toHaveCount(31 * 71);
  expect((await printed(page)).smallestType).toBeGreaterThanOrEqual(SMALLEST_TYPE);
});

test("a tree is printed as far as it is open, however deep", async ({ page }) => {
  await open(page, "heaps: 90\ntake: 1, 2", "tree");
  expect((await printed(page)).pages).toBeLessThanOrEqual(2);
  await page.getByRole("textbox", { name: "Глубина" }).fill("100");
  await expect(page.locator(".tree")).toContainText("побеждает");
  expect((await printed(page)).smallestType).toBeGreaterThanOrEqual(SMALLEST_TYPE);
});

test("a row's plot is not printed under 8 pt", async ({ page }) => {
  await page.goto(`${ADDRESS}`);
  await page.getByRole("navigation").getByRole("radio").nth(1).check();
  await expect(page.locator(".wide-plot img").first()).toBeVisible();
  expect((await printed(page)).smallestType).toBeGreaterThanOrEqual(SMALLEST_TYPE);
});
