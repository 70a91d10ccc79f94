import { expect } from "@playwright/test";
import { ADDRESS, answers, EXAM, field, link, settled, tab, test } from "./page";

test("a link of version 1 opens its game, start and view", async ({ page }) => {
  const game =
    "%D0%BA%D1%83%D1%87%D0%B8%3A+S%0Arange%3A+S+in+1..28%0Amove%3A+%2B1%2C+*2%0Aend%3A+x+%3E%3D+29";
  await page.goto(`${ADDRESS}#v=1&game=${game}&let=S%3D14&view=play`);
  await expect(page.locator(".answers")).toContainText("Vanya, the second player, wins");
  await expect(page.getByText("Your move, from 14.")).toBeVisible();
});

test("the address follows the game", async ({ page, context }) => {
  await page.goto(EXAM);
  await page.getByLabel("Heap 1", { exact: true }).fill("5");
  await expect(answers(page).nth(1)).toHaveText("Answer: 33, 35");
  await tab(page, "Table");
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(answers(shared).nth(1)).toHaveText("Answer: 33, 35");
  await expect(shared.getByRole("tab", { selected: true })).toHaveText("Table");
});

test("markup in a link stays text in every view", async ({ page }) => {
  await page.goto(link('heaps: 4\ntake: 1, 2\nplayers: <b id="a">A, `<img src=x>`'));
  await expect(page.locator(".answers")).toContainText('<b id="a">A, the first player, wins');
  for (const name of ["Solution", "Table", "Tree", "Pattern", "Play"]) {
    await tab(page, name);
    await settled(page);
    await expect(page.locator("b, img[src=x]")).toHaveCount(0);
  }
});

test("a link that cannot be read says so", async ({ page }) => {
  await page.goto(`${ADDRESS}#v=3&game=heaps`);
  await expect(page.getByRole("alert")).toContainText("newer Kamni");
});

test("a link keeps a start that was typed as a formula", async ({ page, context }) => {
  await page.goto(link("heaps: S\nrange: S in 1..100\ntake: 1, 2"));
  await field(page, "S =").fill("2**6");
  expect(page.url()).not.toContain("*");
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(field(shared, "S =")).toHaveValue("2**6");
  await expect(shared.locator(".answers")).toContainText("leaves 63");
});

test("a link whose start cannot be read says so", async ({ page }) => {
  await page.goto(`${link("heaps: S\nrange: S in 1..9\ntake: 1")}&let=30`);
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a very long game is answered, and edited only as text", async ({ page }) => {
  await page.goto(link(`heaps: 5\ntake: 1\n${"#\n".repeat(150_000)}`));
  await expect(page.getByText("too long for the form")).toBeVisible();
  await expect(page.locator(".answers")).toContainText("the first player, wins");
  await page.getByRole("radio", { name: "Text" }).check();
  await expect(page.locator(".text-editor textarea")).toBeVisible();
});

test("very long answers wait until they are asked for", async ({ page }) => {
  const question = "ask: all S where first wins in 2\n";
  await page.goto(
    link(`heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\n${question.repeat(8000)}`),
  );
  await page.getByRole("button", { name: "very long text" }).click();
  await expect(answers(page)).toHaveCount(8000);
});

test("a new link that is cut short anywhere is refused", async ({ page }) => {
  await page.goto(link("heaps: 15\ntake: 1, 25"));
  await settled(page);
  const whole = page.url();
  for (const end of [
    whole.length - 1,
    whole.indexOf("&view"),
    whole.indexOf("5&view"),
    whole.indexOf("&game"),
  ]) {
    await page.goto("about:blank");
    await page.goto(whole.slice(0, end));
    await expect(page.getByRole("alert")).toContainText("cut short");
  }
});

test("a ready game is undone, by the button or by Back", async ({ page }) => {
  await page.goto(link("heaps: 15\ntake: 1, 2"));
  const heap = field(page, "Heap 1");
  await heap.pressSequentially("99");
  const typed = await heap.inputValue();
  const openReadyGame = async () => {
    await page.getByText("Ready games").click();
    await page.locator(".example").first().click();
    await expect(heap).toHaveValue("7");
  };
  await openReadyGame();
  await page.goBack();
  await expect(heap).toHaveValue(typed);
  await page.goForward();
  await expect(heap).toHaveValue("7");
  for (const [name, size] of [
    ["Revert the edit", typed],
    ["Revert the edit", "15"],
    ["Redo the edit", typed],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(heap).toHaveValue(size);
  }
});

test("a statement and the changes to its rules outlive a reload, a new problem and another part", async ({
  page,
}) => {
  await page.goto(ADDRESS);
  await page.locator(".statement .primary").click();
  await field(page, "Move 1: amount").fill("4");
  const expectWork = async () => {
    await expect(page.locator(".caution")).toBeVisible();
    await expect(field(page, "Move 1: amount")).toHaveValue("4");
    await expect(page.locator(".statement textarea")).toHaveValue(/Петя/);
  };
  await page.reload();
  await expectWork();
  for (const control of [page.locator(".statement .clear"), page.locator("nav input[value=rows]")]) {
    await control.click();
    await expect(field(page, "Move 1: amount")).toHaveCount(0);
    await page.goBack();
    await expectWork();
  }
});
