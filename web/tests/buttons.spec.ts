// Every button of every view is pressed. The `page` fixture fails a test on any error in the console.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, field, link, settled, tab, test } from "./page";

const GAME = readFileSync("../examples/exam.game", "utf8");
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Marks a button of a kind not yet pressed, and gives the kind. Buttons that differ only in numbers are alike. */
function markNext(scope, pressed) {
  for (const details of scope.querySelectorAll("details")) details.open = true;
  document.querySelector("[data-next]")?.removeAttribute("data-next");
  const kind = (button) => (button.ariaLabel ?? button.textContent).replace(/[-−]?\d+/g, "0");
  const buttons = [...scope.querySelectorAll("button:enabled:not([role=tab], [aria-disabled=true])")];
  // Later buttons first: those at the top replace what lies below them.
  const next = buttons
    .reverse()
    .find((button) => button.checkVisibility() && !pressed.includes(kind(button)));
  next?.setAttribute("data-next", "");
  return next && kind(next);
}

async function pressAll(page, selector) {
  const pressed = [];
  for (;;) {
    await expect(page.locator("[aria-busy]")).toHaveCount(0, { timeout: 180_000 });
    const kind = await page.locator(selector).evaluate(markNext, pressed);
    if (kind === undefined) return pressed;
    pressed.push(kind);
    await page.locator("[data-next]").click();
  }
}

test.beforeEach(async ({ page, context }) => {
  // Some buttons start a proof.
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  page.on("filechooser", () => {});
  await page.addInitScript(() => {
    window.printings = 0;
    addEventListener("beforeprint", () => window.printings++);
  });
});

async function expectPrinted(page, pressed) {
  expect(pressed).toContain("Print");
  await expect.poll(() => page.evaluate(() => window.printings)).toBeGreaterThan(0);
}

test("the first screen's buttons, with the header's", async ({ page }) => {
  await page.goto(ADDRESS);
  expect((await pressAll(page, "header")).length).toBeGreaterThan(1);
  expect((await pressAll(page, "main")).length).toBeGreaterThan(1);
});

test("the buttons of a game's form and answers", async ({ page }) => {
  await page.goto(link(GAME));
  await expectPrinted(page, await pressAll(page, "main"));
});

for (const [name, game] of Object.entries({
  questions: GAME,
  "one start": readFileSync("../examples/nim.game", "utf8"),
})) {
  test(`the buttons of every tab, for a game with ${name}`, async ({ page }) => {
    await page.goto(link(game));
    await settled(page);
    const views = await page.getByRole("tab").allTextContents();
    expect(views.length).toBeGreaterThan(4);
    const pressed = [];
    for (const view of views) {
      await tab(page, view);
      pressed.push(...(await pressAll(page, "[role=tabpanel]")));
    }
    expect(pressed.length).toBeGreaterThan(views.length);
  });
}

for (const job of ["Best run", "Scoring game"]) {
  test(`the buttons of the row's job “${job}”`, async ({ page }) => {
    await page.goto(ADDRESS);
    await choose(page, "A row of numbers");
    await choose(page, job);
    await expectPrinted(page, await pressAll(page, "main"));
    await page.locator("input[type=file]").setInputFiles("../examples/prices.csv");
    expect(await pressAll(page, "main")).toContain("Close the file");
  });
}

test("the buttons of a class set", async ({ page }) => {
  await page.goto(ADDRESS);
  await choose(page, "Class set");
  await field(page, "Variants").fill("2");
  await expectPrinted(page, await pressAll(page, "main"));
  await page.locator("input[value=keys]").check();
  await expectPrinted(page, await pressAll(page, "main"));
});

test("the buttons of practice, after a wrong answer", async ({ page }) => {
  await page.goto(ADDRESS);
  await choose(page, "Practice");
  await field(page, "Kind of problem").selectOption("one-heap.game");
  await field(page, "Answer to task 1").fill("1");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Play it out" }).click();
  expect((await pressAll(page, ".rematch")).length).toBeGreaterThan(1);
  expect(await pressAll(page, ".task >> nth=0")).toEqual(expect.arrayContaining(["Close the game", "Check"]));
  await page.getByRole("button", { name: "Show the solution" }).click();
  expect(await pressAll(page, "main")).toEqual(expect.arrayContaining(["Next variant", "Reset the score"]));
});
