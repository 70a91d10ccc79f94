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
  await expectText(page, "heaps: 5, 7\ntake: 1, 3..4");
});

test("a take by formula never adds stones", async ({ page }) => {
  await page.goto(link("heaps: 5\nmove: //2, -1"));
  await field(page, "Move 2: amount").fill("x-3");
  await expectText(page, "heaps: 5\nmove: //2\ntake: (x-3)");
});

test("a # in a field is refused, and hides no other field", async ({ page }) => {
  await page.goto(link("heaps: 5, 7\ntake: 1"));
  await field(page, "Heap 1").fill("5#");
  await expect(page.getByRole("group", { name: "Heaps" }).locator(".fault")).toBeVisible();
  await field(page, "Heap 1").fill("53");
  await expectText(page, "heaps: 53, 7\ntake: 1");
});

test("the total stays the total when a second heap is added", async ({ page }) => {
  await page.goto(link("heaps: 9\nmove: +1, *2\nend: x >= 43\nwinner: last if x <= 72 else other"));
  await page.getByRole("button", { name: "+ heap" }).click();
  await expectText(page, "heaps: 9, 5\nmove: +1, *2\nend: sum >= 43\nwinner: last if sum <= 72 else other");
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
  await expectText(page, `${game}ask: 20) max 2 S descending where first wins in 3`);
});

const START = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\n";
const IN_RUSSIAN = "Найдите два наименьших значения S, при которых Петя выигрывает вторым ходом";

test("a question in everyday words keeps its condition when its pick changes", async ({ page }) => {
  await page.goto(link(`${START}вопрос: ${IN_RUSSIAN}`));
  await field(page, "Question 1: what to find").selectOption("max");
  await expect(answers(page)).toHaveText(["Answer: 34"]);
  await expectText(page, `${START}вопрос: макс S где Петя выигрывает вторым ходом`);
});

test("so does one that was typed in the form", async ({ page }) => {
  await page.goto(link(`${START}ask: min S where second wins`));
  await field(page, "Question 1: what to find").selectOption("formula");
  await field(page, "Question 1").fill(`${IN_RUSSIAN} и S > 31`);
  await field(page, "Question 1: what to find").selectOption("min");
  await expect(answers(page)).toHaveText(["Answer: 34"]);
  await field(page, "Question 1: what to find").selectOption("formula");
  await expect(field(page, "Question 1")).toHaveValue(`${IN_RUSSIAN} и S > 31`);
});

test("a typed end outlives the other choices of its menu", async ({ page }) => {
  await page.goto(link(START));
  const menu = page.getByRole("combobox", { name: "The game ends when" });
  await menu.selectOption("formula");
  await field(page, "End: condition").fill("a + 2*b >= 60");
  await menu.selectOption("max");
  await expect(field(page, "End: number")).toHaveValue("60");
  await menu.selectOption("none");
  await menu.selectOption("formula");
  await expectText(page, START.replace("sum >= 77", "a + 2*b >= 60"));
});

test("comments stay with their lines", async ({ page }) => {
  const asks = ["ask: min S where first wins # one\n", "# next\n", "ask: max S where first wins  # two\n"];
  await page.goto(link(START + asks.join("")));
  await page.getByRole("button", { name: "Remove: Question 1" }).click();
  await expectText(page, START + asks[1] + asks[2]);
});

test("the unknown is renamed everywhere, but not to a letter in use", async ({ page }) => {
  const game = `${START}range: K in 1..1 # S\nask: min 2S where first wins in 2 and S > K`;
  await page.goto(link(game));
  const letter = field(page, "Unknown 1: letter");
  for (const refused of ["", "K"]) {
    await letter.fill(refused);
    await expect(page.getByText("Until then the unknown is S")).toBeVisible();
  }
  await letter.fill("N");
  await expect(field(page, "Heap 2")).toHaveValue("N");
  await expect(letter).toBeFocused();
  await expect(answers(page)).toHaveText(["Answer: 62"]);
  await expectText(page, game.replace(/(?<!# )S/g, "N"));
});

test.describe("in Russian on a phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 640 } });

  test("«1 или 2» is two moves", async ({ page }) => {
    await page.goto(link("heaps: 15\ntake: 1"));
    await field(page, "Ход 1: сколько").fill("1 или 2");
    await expect(page.locator(".brief")).toContainText("второй игрок");
  });

  for (const [name, typed, said] of [
    ["Куча 1", "1 или 2", "нужно одно число"],
    ["Куча 2", "", "заполните"],
    ["Ход 1: сколько", "1 и 2", "нужно одно число"],
    ["Конец: число", "77 или 80", "нужно одно число"],
    ["Неизвестное 1: до", "60, 69", "нужно одно число"],
    ["Вопрос 1: число ходов", "1 или 2", "нужно одно число"],
    ["Конец: число", "Q", "Q"],
  ]) {
    test(`«${typed}» in «${name}» is an error, told without the text behind the form`, async ({ page }) => {
      await page.goto(link(`${START}ask: min S where first wins in 2`));
      await field(page, name).fill(typed);
      await expect(page.locator(".brief.failed")).toContainText(said);
      for (const text of await page.locator(".fault").allInnerTexts())
        expect(text).not.toMatch(/heaps|move|end|sum|where/);
      await page.getByRole("button", { name: "Перейти к ошибке" }).click();
      await expect(field(page, name)).toBeFocused();
    });
  }

  test("formulas are shown in Russian", async ({ page }) => {
    await page.goto(link("heaps: 20\ntake: 1..x-1 if prev == 0, 1..2*prev"));
    await expect(field(page, "Ход 1: сколько")).toHaveValue("1..x-1 если пред == 0");
  });

  test("the bar shows every answer", async ({ page }) => {
    await page.goto(link(START + "ask: min 4 S where first wins\n".repeat(3)));
    await expect(answers(page)).toHaveCount(3);
    const hidden = (bar) => [bar.scrollWidth - bar.clientWidth, bar.scrollHeight - bar.clientHeight];
    expect(await page.locator(".brief [role=status]").evaluate(hidden)).toEqual([0, 0]);
  });
});
