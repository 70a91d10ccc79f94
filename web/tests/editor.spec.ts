import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { answers, EXAM, field, link, settled, test } from "./page";

const EXAM_ANSWERS = ["Answer: 18", "Answer: 31, 34", "Answer: 30"];

test("the exam's problem is solved", async ({ page }) => {
  await page.goto(EXAM);
  await expect(answers(page)).toHaveText(EXAM_ANSWERS);
  await expect(page.getByRole("tabpanel")).toContainText("So the start is W2");
});

test("the exam problem is entered through the form", async ({ page }) => {
  await page.goto(link("heaps: 15\ntake: 1, 2"));
  await field(page, "Heap 1").fill("7");
  await page.getByRole("button", { name: "+ heap" }).click();
  await field(page, "Heap 2").fill("S");
  await field(page, "Unknown 1: to").fill("69");
  await field(page, "Move 1").selectOption("add");
  await field(page, "Move 2").selectOption("multiply by");
  await page.getByRole("combobox", { name: "The game ends when" }).selectOption("the total of stones is");
  await field(page, "End: number").fill("77");
  await page.getByRole("button", { name: "19–21" }).click();
  await expect(answers(page)).toHaveText(EXAM_ANSWERS);
  await page.getByRole("radio", { name: "Text" }).check();
  await expect(field(page, "The text of the rules")).toHaveValue(
    /^heaps: 7, S\nrange: S in 1..69\nmove: \+1, \*2\nend: sum >= 77\nask: min S where second can win in 1\n/,
  );
});

test("the form follows the text, and keeps what it has no field for", async ({ page }) => {
  await page.goto(EXAM);
  await page.getByRole("radio", { name: "Text" }).check();
  await field(page, "The text of the rules").fill(
    "# Mine\nкучи: 9 # start\nход: -1, /2 if x % 2 == 0\nplayers: Ann, Bo",
  );
  await page.getByRole("radio", { name: "Form" }).check();
  await expect(field(page, "Move 2: amount")).toHaveValue("/2 if x % 2 == 0");
  await field(page, "Heap 1").fill("12");
  await field(page, "Move 1: amount").fill("1-3");
  await expect(page.getByText("take 1 to 3 stones")).toBeVisible();
  await page.getByRole("radio", { name: "Text" }).check();
  await expect(field(page, "The text of the rules")).toHaveValue(
    "# Mine\nкучи: 12 # start\nход: -1..3, /2 if x % 2 == 0\nplayers: Ann, Bo",
  );
});

test("the form names what the heaps are made of", async ({ page }) => {
  await page.goto(EXAM);
  await field(page, "Thing").fill("matches");
  await expect(page.getByText("the first has 7 matches")).toBeVisible();
});

test("a fault is marked at its place, and hides the old answer", async ({ page }) => {
  await page.goto(EXAM);
  await expect(answers(page)).toHaveText(EXAM_ANSWERS);
  await field(page, "End: number").fill("Q");
  await expect(page.getByRole("group", { name: "The game ends when" }).locator("mark")).toHaveText("Q");
  await expect(answers(page)).toHaveCount(0);
  await page.getByRole("radio", { name: "Text" }).check();
  await field(page, "The text of the rules").fill("кучи: 5\nход: +1, x^2");
  await expect(page.locator(".text-editor mark")).toContainText("^");
});

test("every game of the gallery is answered", async ({ page }) => {
  await page.goto(EXAM);
  const count = readdirSync("../examples").filter((name) => name.endsWith(".game")).length;
  await expect(page.locator(".example")).toHaveCount(count);
  for (let index = 0; index < count; index++) {
    await page.getByText("Ready games").click();
    await page.locator(".example").nth(index).click();
    await settled(page);
    await expect(page.locator(".answers")).toContainText("Answer");
    await expect(page.locator(".fault")).toHaveCount(0);
  }
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is Russian until it is switched", async ({ page }) => {
    await page.goto(EXAM);
    await expect(answers(page).first()).toHaveText("Ответ: 18");
    await page.getByRole("button", { name: "English" }).click();
    await expect(answers(page)).toHaveText(EXAM_ANSWERS);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
