import { expect } from "@playwright/test";
import { ADDRESS, test } from "./page";

const answer = (page) => page.locator(".answer-card");

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

test.beforeEach(async ({ page }) => {
  await page.goto(ADDRESS);
  await page.getByRole("radio", { name: "A row of numbers" }).check();
});

test("a dropped CSV is read once its column is named", async ({ page }) => {
  const table = "Day;Visits;Profit\r\nMon;7;-1,5\r\nTue;9;2,25\r\nWed;4;1\r\nThu;5;-8\r\n";
  await drop(page, "sales.csv", Buffer.from(`\ufeff${table}`, "utf16le"));
  await expect(page.locator(".fault")).toContainText("“Column”");
  await page.getByRole("textbox", { name: "Column" }).fill("profit");
  await expect(answer(page)).toContainText("Greatest sum: 3.25");
  await expect(page.getByRole("img", { name: "A plot" })).toBeVisible();
});

test("a file longer than one read is read whole", async ({ page }) => {
  const buffer = Buffer.from("1000000\n".repeat(700_000));
  await page.locator("input[type=file]").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  await expect(answer(page)).toContainText("Greatest sum: 700000000000");
});

test("the halving is stepped through, with exact sums", async ({ page }) => {
  await page.getByLabel("Numbers, or a pasted table").fill("9007199254740993 -1 2");
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.locator(".candidate.chosen")).toHaveText("✓ Across the middle [0..2]: 9007199254740994");
});

test("the scoring game's table and best play are stepped through", async ({ page }) => {
  await page.getByRole("radio", { name: "Scoring game" }).check();
  await expect(answer(page)).toContainText("Bob");
  const table = page.getByRole("group", { name: "The table from the end" });
  for (let step = 0; step < 4; step++) await table.getByRole("button", { name: "Next" }).click();
  await expect(table.getByRole("status")).toContainText("best to take 3, and the player to move leads by -1");
  const play = page.getByRole("group", { name: "The best play" });
  await play.getByRole("button", { name: "Next" }).click();
  await expect(play.getByRole("status")).toHaveText(
    "Bob takes 1 stone, worth 7. Alice ends with 6 and Bob with 7.",
  );
});

test("a long paste is kept out of the text box, with what was typed before it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("12\r\n-7\r\n".repeat(50_000)));
  await page.locator("textarea").fill("3\n");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(answer(page)).toContainText("Greatest sum: 250010");
  await expect(page.locator(".file-name")).toHaveText("Pasted text");
});

test("a way of reading that was chosen stays in sight", async ({ page }) => {
  await page.getByText("How to read it").click();
  await page.getByRole("combobox", { name: "Missing values" }).selectOption("zero");
  await page.getByRole("button", { name: "Русский" }).click();
  await expect(page.getByRole("combobox", { name: "Пропуски" })).toBeVisible();
});

test("on a phone, the scoring game is all in Russian and its table fits", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("radio", { name: "Scoring game" }).check();
  await page.getByRole("button", { name: "Русский" }).click();
  await expect(answer(page)).toContainText("выигрывает Боб");
  await expect(answer(page)).not.toContainText("Bob");
  for (let step = 0; step < 4; step++) await page.getByRole("button", { name: "Дальше" }).first().click();
  expect(await page.locator(".stepper .table").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the scoring game's players can be named", async ({ page }) => {
  await page.getByRole("radio", { name: "Scoring game" }).check();
  await page.getByLabel("The players' names").fill("Ann, <b>Ben");
  await expect(answer(page)).toContainText("Ann ends with 6 and <b>Ben with 7.");
});
