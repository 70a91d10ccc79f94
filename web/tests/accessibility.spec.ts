import { expect } from "@playwright/test";
import axe from "axe-core";
import { ADDRESS, answers, EXAM, settled, test } from "./page";

async function expectAccessible(page) {
  await settled(page);
  const found = await page.evaluate("axe.run().then((results) => results.violations)");
  expect(found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

const SCREENS = [
  { locale: "en-GB", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { locale: "ru-RU", colorScheme: "dark", viewport: { width: 360, height: 740 } },
];

for (const screen of SCREENS) {
  test.describe(`${screen.locale}, ${screen.colorScheme}, ${screen.viewport.width} px`, () => {
    test.use(screen);

    test("every view passes axe and fits the width", async ({ page }) => {
      await page.goto(ADDRESS);
      await page.evaluate(axe.source);
      await expectAccessible(page);
      await page.locator(".statement .primary").click();
      await expectAccessible(page);
      await page
        .locator(".statement textarea")
        .fill("В куче 15 камней. За один ход можно взять 1 или 2 камня. По вторникам камни тают.");
      await expect(page.locator(".sentences mark").first()).toBeVisible();
      await expectAccessible(page);
      await page.goto(EXAM);
      await expect(answers(page)).toHaveCount(3);
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await expectAccessible(page);
      }
      await page.locator("[value=text]").check();
      await page.locator(".text-editor textarea").fill("heaps: 5\nmove: 3");
      await expectAccessible(page);
      for (const choice of ["rows", "scoring", "worksheet", "keys"]) {
        await page.locator(`[value=${choice}]`).check();
        await expectAccessible(page);
      }
    });

    test("practice passes axe and fits the width, with all that it can show", async ({ page }) => {
      await page.goto(ADDRESS);
      await page.evaluate(axe.source);
      await page.locator("[value=practice]").check();
      await page.locator(".practice select").selectOption("one-heap.game");
      const task = page.locator(".task").first();
      await task.locator("input").fill("1");
      await expectAccessible(page);
      // Check, the hint, and the game that the verdict offers.
      for (const place of [0, 1, 2]) await task.getByRole("button").nth(place).click();
      await page.locator(".done + .line button").first().click();
      await expect(page.locator(".rematch .move, .task-keys").first()).toBeVisible();
      await expectAccessible(page);
    });
  });
}
