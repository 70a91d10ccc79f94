import { expect } from "@playwright/test";
import { ADDRESS, field, settled, test } from "./page";

/** One variant, whose answers are 14, then 7 13, then 12. */
const ONLY = `vary: N in 29..29
heaps: S
range: S in 1..N-1
move: +1, *2
end: x >= N
ask: 19) min S where second wins in 1
ask: 20) all S where first wins in 2
ask: 21) min S where second wins in 2`;

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const task = (page, name) =>
  page.locator(".task", { has: page.getByRole("heading", { name: `Task ${name}` }) });
const score = (page) => page.locator(".score");
const scored = (solved, tried, unaided) =>
  `Tasks solved: ${solved} of ${tried}. At the first try, with no hint: ${unaided}.`;

async function answer(page, name, text) {
  await field(page, `Answer to task ${name}`).fill(text);
  await press(task(page, name), "Check");
  await settled(page);
}

/** The link that a teacher copies, after `prepare` has set up the class set. */
async function teachersLink(page, prepare) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(ADDRESS);
  await choose(page, "Class set");
  await field(page, "Variants").fill("1");
  await prepare();
  await settled(page);
  await press(page, "Copy a practice link");
  await expect(page.getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function openSent(page, template = ONLY) {
  const address = await teachersLink(page, async () => {
    await page.getByText("Edit the template").click();
    await page.locator("textarea").fill(template);
  });
  await page.goto(address);
  await expect(page.locator(".task").first()).toBeVisible();
  return address;
}

test("a wrong answer is explained and played out; then a hint, the right answer and the solution", async ({
  page,
}) => {
  await openSent(page);
  await answer(page, 19, "13");
  await expect(task(page, 19)).toContainText("“13” is wrong.");
  await expect(task(page, 19)).not.toContainText("the answer is");
  await task(page, 19)
    .getByRole("button", { name: /Play it out from S\s=\s13/ })
    .click();
  await expect(page.locator(".rematch")).toContainText("does Vanya win by move 1?");
  await expect(page.locator(".rematch input[value=second]")).toBeChecked();
  await expect(page.locator(".news")).toContainText("Your move, from 14");
  await page.locator(".rematch .move").first().click();
  await expect(page.locator(".news")).toContainText("The game is over");
  await press(page, "Close the game");
  await expect(page.locator(".news")).toHaveCount(0);
  await press(task(page, 19), "Hint");
  await expect(task(page, 19)).toContainText("15..28");
  await answer(page, 19, "14");
  await expect(task(page, 19)).toContainText("✓ Right.");
  await answer(page, 20, "many");
  await expect(task(page, 20)).toContainText("Type whole numbers");
  await field(page, "Answer to task 20").fill("7 13");
  await page.keyboard.press("Enter");
  await expect(score(page)).toHaveText(scored(2, 2, 1));
  await field(page, "Answer to task 20").fill("7 1");
  await expect(task(page, 20)).not.toContainText("Right.");
  await press(page, "Show the solution");
  await expect(page.locator(".task-keys li")).toHaveText(["Task 19: 14", "Task 20: 7, 13", "Task 21: 12"]);
  await answer(page, 21, "12");
  await expect(score(page)).toHaveText(scored(2, 3, 1));
});

test("work outlives a reload and is counted once; the score stays on the device", async ({
  page,
  context,
  browser,
}) => {
  const address = await openSent(page);
  await answer(page, 19, "14");
  await answer(page, 20, "13 7");
  await answer(page, 21, "12");
  await page.reload();
  await expect(page.locator(".notice.right")).toHaveCount(3);
  await expect(page.getByText("This variant is solved.")).toBeVisible();
  await expect(score(page)).toHaveText(scored(3, 3, 3));
  expect(page.url()).toBe(address);
  const [sameDevice, another] = [await context.newPage(), await browser.newPage({ locale: "en-GB" })];
  for (const each of [sameDevice, another]) await each.goto(address);
  await expect(score(sameDevice)).toHaveText(scored(3, 3, 3));
  await expect(score(another)).toContainText("Your score will appear here");
  await another.close();
  await press(page, "Reset the score");
  await page.reload();
  await expect(score(page)).toContainText("Your score will appear here");
});

test("every ready kind gives fresh variants, whose keys are marked right", async ({ page }) => {
  test.slow();
  await page.goto(ADDRESS);
  await choose(page, "Practice");
  const kinds = await field(page, "Kind of problem").locator("option").allTextContents();
  expect(kinds.length).toBeGreaterThan(3);
  for (const label of kinds) {
    await field(page, "Kind of problem").selectOption({ label });
    await press(page, "Show the solution");
    await expect(page.locator(".task-keys")).toBeVisible();
    const keys = await page.locator(".task-keys li").allTextContents();
    for (const [, name, key] of keys.map((text) => /^Task (\d+): (.*)/.exec(text)))
      await answer(page, name, key);
    await expect(page.locator(".notice.right")).toHaveCount(keys.length);
    const before = await page.locator(".setting").textContent();
    await press(page, "Next variant");
    await expect(page.getByRole("heading", { name: "The problem" })).toBeFocused();
    await expect(page.locator(".setting")).not.toHaveText(before);
    await expect(field(page, "Answer to task 1")).toHaveValue("");
    await expect(page.locator(".task-keys")).toHaveCount(0);
  }
});

test("a link to a ready template opens that kind", async ({ page }) => {
  await page.goto(await teachersLink(page, () => field(page, "Template").selectOption("take-away.game")));
  await expect(field(page, "Kind of problem")).toHaveValue("take-away.game");
  await expect(task(page, 1)).toContainText("Who wins");
});

test("a link that was written by hand opens practice", async ({ page }) => {
  await page.goto(`${ADDRESS}#v=1&part=practice&template=take-away.game`);
  await expect(task(page, 1)).toContainText("Who wins");
});

test("names stay text, and a wrong winner is played out", async ({ page }) => {
  await openSent(page, "vary: N in 9..9\nheaps: N\ntake: 1, 2\nplayers: <i>Ann</i>, Bob");
  await answer(page, 1, "<i>Ann</i>");
  await expect(task(page, 1)).toContainText("“<i>Ann</i>” is wrong.");
  await press(page, "Play it out");
  await expect(page.locator(".news")).toContainText("Your move, from 9");
  await expect(page.locator("main i")).toHaveCount(0);
});

test("a faulty template in a link is refused, and the ready kinds remain", async ({ page }) => {
  await page.goto(
    `${ADDRESS}#${new URLSearchParams({ v: "1", game: "", part: "practice", text: "vary: N in" })}`,
  );
  await expect(page.locator(".notice.fault")).toBeVisible();
  await field(page, "Kind of problem").selectOption("take-away.game");
  await expect(page.locator(".task")).toHaveCount(1);
});

test("a link made from one problem holds the template that the class set shows", async ({ page }) => {
  const address = await openSent(page, "heaps: 20\ntake: 1..3");
  expect(new URLSearchParams(new URL(address).hash).get("text")).toContain("vary:");
  const before = await page.locator(".setting").textContent();
  await press(page, "Next variant");
  await expect(page.locator(".setting")).not.toHaveText(before);
});
