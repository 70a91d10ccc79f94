// Pasting a problem as it is printed.

import { expect } from "@playwright/test";
import { ADDRESS, answers, EXAM, field, settled, test } from "./page";

const LESSON =
  "В куче 15 камней. За один ход можно взять 1 или 2 камня. Проигрывает тот, кто не может сделать ход.";
const UNREADABLE = `${LESSON} По вторникам камни тают.`;

const box = (page) => field(page, "Вставьте условие задачи");
const press = (page, name) => page.getByRole("button", { name }).click();
const sentence = (page, hasText) => page.locator(".sentences li", { hasText });
const verdict = (page) => page.locator(".answers");

test.use({ locale: "ru-RU" });

test("the first screen offers pasting, and its sample is solved", async ({ page }) => {
  await page.goto(ADDRESS);
  await expect(page.locator("main").getByRole("textbox")).toHaveCount(1);
  await expect(page.locator(".statement").getByRole("button")).toHaveCount(3);
  await press(page, "Показать на примере");
  await expect(answers(page)).toHaveText([/: 6$/, /: 5, 13, 14$/]);
  await expect(sentence(page, "За один ход игрок может").locator("strong, code")).toHaveText([
    "ходы",
    "move: +2, *3",
  ]);
  await expect(field(page, "Ход 2: сколько")).toHaveValue("3");
  await press(page, "Новая задача");
  await expect(box(page)).toHaveValue("");
  await expect(box(page)).toBeFocused();
  await expect(answers(page)).toHaveCount(0);
});

test("the rules can be entered by hand instead", async ({ page }) => {
  await page.goto(ADDRESS);
  await press(page, "Ввести правила вручную");
  await expect(field(page, "Куча 1")).toHaveValue("7");
  await expect(answers(page)).toHaveCount(3);
});

test("a statement that is read in part gets no answer until the rules are completed", async ({ page }) => {
  await page.goto(ADDRESS);
  await box(page).fill(UNREADABLE);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await expect(page.locator(".sentences mark")).toContainText("вторникам");
    await expect(page.locator(".statement .fault pre")).toContainText("heaps: 15\ntake: 1, 2");
    await expect(page.getByText("Правила неполные.")).toBeVisible();
    await expect(field(page, "Куча 1")).toHaveValue("15");
    await settled(page);
    await expect(verdict(page)).toHaveCount(0);
  }
  await press(page, "+ ход");
  await expect(verdict(page)).toContainText("Выигрывает Петя");
  await expect(page.locator(".caution")).toContainText("прочитано не полностью");
});

test("the user may declare the rules complete", async ({ page }) => {
  await page.goto(ADDRESS);
  await box(page).fill(UNREADABLE);
  await press(page, "Ничего не пропущено");
  await expect(verdict(page)).toContainText("Выигрывает Ваня");
  await expect(page.locator(".caution")).toBeVisible();
});

test("a change to the rules is flagged, and outlives a change of language", async ({ page }) => {
  await page.goto(ADDRESS);
  await box(page).fill(LESSON);
  await field(page, "Куча 1").fill("14");
  await expect(page.locator(".caution")).toContainText("изменены вручную");
  await press(page, "English");
  await expect(sentence(page, "В куче 15").locator("strong")).toHaveText("start");
  await expect(verdict(page)).toContainText("Petya, the first player, wins");
});

test("a ready game takes the statement's place", async ({ page }) => {
  await page.goto(ADDRESS);
  await box(page).fill(UNREADABLE);
  await page.getByText("Готовые игры").click();
  await page.locator(".example").first().click();
  await expect(answers(page)).toHaveCount(3);
  await expect(box(page)).toHaveValue("");
  await expect(page.locator(".sentences, .caution")).toHaveCount(0);
});

test("a statement in the box of the rules moves to its own, and rules are taken in either", async ({
  page,
}) => {
  await page.goto(EXAM);
  await page.getByRole("radio", { name: "Текст" }).check();
  await field(page, "Текст правил").fill(LESSON);
  await expect(box(page)).toHaveValue(LESSON);
  await expect(field(page, "Текст правил")).toHaveValue(/heaps: 15/);
  await expect(verdict(page)).toContainText("Выигрывает Ваня");
  await box(page).fill("кучи: 14\nвзять: 1, 2");
  await expect(verdict(page)).toContainText("Выигрывает Петя");
});

test("a file in Windows-1251 is opened", async ({ page }) => {
  await page.goto(ADDRESS);
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Открыть файл");
  const bytes = [...LESSON].map((letter) => letter.charCodeAt(0) - (letter >= "А" ? 0x350 : 0));
  await (await chooser).setFiles({ name: "задача.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) });
  await expect(box(page)).toHaveValue(LESSON);
  await expect(verdict(page)).toContainText("Выигрывает Ваня");
});

test("another kind of text hides the old answers", async ({ page }) => {
  await page.goto(EXAM);
  await expect(answers(page)).toHaveCount(3);
  await box(page).fill("hello");
  await expect(page.getByText("не похоже на условие")).toBeVisible();
  await expect(answers(page)).toHaveCount(0);
});

test("markup in a statement stays text", async ({ page }) => {
  await page.goto(ADDRESS);
  await box(page).fill(`${LESSON} По вторникам <b>камни</b> тают <img src=x>.`);
  await expect(sentence(page, "вторникам")).toContainText("<b>камни</b>");
  await expect(page.locator("b, img")).toHaveCount(0);
});

for (const [name, found] of [
  [
    "Правило для куч любого размера",
    (page) => page.getByRole("tab", { name: "Закономерность", selected: true }),
  ],
  ["Проверить свою гипотезу", (page) => page.getByRole("textbox", { name: "гипотеза" })],
  ["Получить код на Python", (page) => page.locator("pre.program")],
]) {
  test(`«${name}» is one tap from the first screen of a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(ADDRESS);
    await expect(page.getByRole("button", { name })).toBeInViewport();
    await press(page, name);
    await expect(found(page)).toBeInViewport();
    await page.goBack();
    await expect(page.locator(".blank")).toBeVisible();
  });
}
