// The form must mean what it shows.

import { expect } from "@playwright/test";
import { answers, field, link, settled, test } from "./page";

async function expectText(page, text) {
  await page.getByRole("radio", { name: "Text" }).check();
  await expect(field(page, "The text of the rules")).toHaveValue(text);
}

test("a list of amounts is a choice, not a take from two heaps at once", async ({ page }) => {
  await page.goto(link("heaps: 5, 7\ntake: 1"));
  await field(page, "Move 1: amount").fill("1, 3-4");
  await expectText(page, "heaps: 5, 7\ntake: 1, 3..4\n");
});

test("a take by formula never adds stones", async ({ page }) => {
  await page.goto(link("heaps: 5\nmove: //2, -1"));
  await field(page, "Move 2: amount").fill("x-3");
  await expectText(page, "heaps: 5\nmove: //2\ntake: (x-3)\n");
});

test("a # in a field is refused, and hides no other field", async ({ page }) => {
  await page.goto(link("heaps: 5, 7\ntake: 1"));
  await field(page, "Heap 1").fill("5#");
  await expect(page.getByRole("group", { name: "Heaps" }).locator(".fault")).toBeVisible();
  await field(page, "Heap 1").fill("53");
  await expectText(page, "heaps: 53, 7\ntake: 1\n");
});

test("the total stays the total when a second heap is added", async ({ page }) => {
  await page.goto(link("heaps: 9\nmove: +1, *2\nend: x >= 43\nwinner: last if x <= 72 else other"));
  await page.getByRole("button", { name: "+ heap" }).click();
  await expectText(page, "heaps: 9, 5\nmove: +1, *2\nend: sum >= 43\nwinner: last if sum <= 72 else other\n");
});

for (const [heaps, end, range] of [
  ["30", "x <= 20", "21"],
  ["30", "x < 20", "20"],
  ["10, 30", "sum <= 20", "1"],
]) {
  test(`the exam's range leaves out no start of ${heaps} until ${end}`, async ({ page }) => {
    await page.goto(link(`heaps: ${heaps}\nmove: -1, //2\nend: ${end}`));
    await page.getByRole("button", { name: "19–21" }).click();
    await expect(field(page, "Unknown 1: from")).toHaveValue(range);
  });
}

for (const heaps of ["(7, 9)", "7; 9"]) {
  test(`the heaps ${heaps} are two fields, and the exam's questions keep the first`, async ({ page }) => {
    await page.goto(link(`heaps: ${heaps}\nmove: +1, *2\nend: sum >= 77`));
    await expect(field(page, "Heap 2")).toHaveValue("9");
    await page.getByRole("button", { name: "19–21" }).click();
    await expect(answers(page).filter({ hasText: "Answer" })).toHaveText([/18/, /31, 34/, /30/]);
  });
}

test("a long number is seen whole in its field", async ({ page }) => {
  await page.goto(link("heaps: 5\ntake: 1"));
  await field(page, "Heap 1").fill("1000000000000");
  await settled(page);
  expect(await field(page, "Heap 1").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a question keeps its label and its order when another field changes", async ({ page }) => {
  const game = "heaps: S\nrange: S in 1..9\ntake: 1, 2\nask: 2) winner from 14, 18\n";
  await page.goto(link(`${game}ask: 20) max 2 S descending where first wins in 2`));
  await page.getByRole("group", { name: "Questions" }).locator("input.letter").fill("3");
  await expect(answers(page).filter({ hasText: "Answer" })).toHaveText([/8, 7/]);
  await expectText(page, `${game}ask: 20) max 2 S descending where first wins in 3\n`);
});
