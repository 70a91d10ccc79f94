import { rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, field, settled, test } from "./page";
import { printed } from "./pdf";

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

test("a note names the field for the sizes before a row", async ({ page }) => {
  await page.getByLabel("Numbers, or a pasted table").fill("4 1000\n5\n-999\n2\n-1");
  await expect(page.getByText("“Numbers before the row: N K”")).toBeVisible();
  await page.getByRole("textbox", { name: "Numbers before the row" }).fill("N K");
  await page.getByRole("textbox", { name: "Marks of a missing value" }).fill("M; -999");
  await page.getByRole("combobox", { name: "Missing values" }).selectOption("skip");
  await page.getByRole("checkbox", { name: "Turn the row round" }).check();
  await expect(answer(page)).toContainText("Greatest sum: 7");
  await expect(answer(page)).toContainText("indices 1 to 3");
});

test("a file's encoding can be named", async ({ page }) => {
  await drop(page, "shop.csv", Buffer.from("Coût;Bénéfice\n30;5\n41;4\n", "latin1"));
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("windows-1252");
  await page.getByRole("textbox", { name: "Column" }).fill("Bénéfice");
  await expect(answer(page)).toContainText("Greatest sum: 9");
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

const box = (page) => page.locator("textarea");
const column = (page) => page.getByRole("textbox", { name: "Column" });
const SALES = "Day,Visits,Profit\nMon,7,1\nTue,9,2\n";
const COSTS = "Cost,Tax,Fee\n10,20,30\n40,50,60\n";
const file = (page, name, text) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const GIVE = {
  typed: (page, text) => box(page).fill(text),
  chosen: (page, text) => file(page, "table.csv", text),
  dropped: (page, text) => drop(page, "table.csv", Buffer.from(text)),
  async "pasted at length"(page, text) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((long) => navigator.clipboard.writeText(long), text + "0,0,0\n".repeat(10_000));
    await box(page).selectText();
    await page.keyboard.press("ControlOrMeta+V");
  },
};

for (const [first, next] of [...Object.keys(GIVE).map((way) => ["typed", way]), ["chosen", "chosen"]]) {
  test(`the column of a table ${first} does not stay for one ${next}`, async ({ page }) => {
    await GIVE[first](page, SALES);
    await column(page).fill("2");
    await expect(answer(page)).toContainText("Greatest sum: 16");
    await expect(answer(page)).toContainText("Column: 2");
    await GIVE[next](page, COSTS);
    await expect(page.locator(".fault")).toContainText("several columns");
    await expect(column(page)).toHaveValue("");
  });
}

for (const [way, give] of Object.entries(GIVE)) {
  test(`a column typed first is used for the table then ${way}`, async ({ page }) => {
    await page.getByText("How to read it").click();
    await column(page).fill("Tax");
    await give(page, COSTS);
    await expect(answer(page)).toContainText("Greatest sum: 70");
  });
}

test("a typed row and its settings outlive a reload, and go in the link", async ({ page, browser }) => {
  await box(page).fill(COSTS);
  await column(page).fill("Fee");
  await page.getByLabel("least sum").check();
  await page.reload();
  await expect(answer(page)).toContainText("Least sum: 30");
  const other = await browser.newPage({ locale: "en-GB" });
  await other.goto(page.url());
  await expect(answer(other)).toContainText("Least sum: 30");
  await expect(box(other)).toHaveValue(COSTS);
  await other.close();
});

test("after a reload a file is asked for, and its column is not put to the typed table", async ({ page }) => {
  await box(page).fill(COSTS);
  await column(page).fill("1");
  await file(page, "sales.csv", SALES);
  await column(page).fill("2");
  await expect(answer(page)).toContainText("Greatest sum: 16");
  await page.reload();
  await expect(answer(page)).toContainText("Greatest sum: 50");
  await expect(page.getByText("“sales.csv”, open it again")).toBeVisible();
});

test("a file that has gone is reported in words", async ({ page }, info) => {
  const path = info.outputPath("row.txt");
  writeFileSync(path, "1 2 3");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(answer(page)).toContainText("Greatest sum: 6");
  rmSync(path);
  await page.getByLabel("least sum").check();
  await expect(page.locator(".fault")).toContainText("choose it again");
});

const wavy = (length, scale) => Array.from({ length }, (_, at) => (((at * 7) % 11) - 5) * scale).join(" ");

for (const length of [9, 17, 64, 65]) {
  test(`on a phone the halving of ${length} numbers fits, and the plot is not shrunk`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByRole("button", { name: "Русский" }).click();
    await box(page).fill(wavy(length, 101));
    await settled(page);
    const stepper = page.locator(".stepper");
    await expect(stepper.locator(".value")).toHaveCount(length > 64 ? 0 : length);
    await expect(stepper).toContainText(length > 64 ? "Ряд длинный" : `Шаг 1 из ${length - 1}`);
    const edges = await stepper
      .locator("*")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThan(360);
    const scale = await page.getByRole("img").evaluate((image) => image.width / image.naturalWidth);
    expect(scale).toBeGreaterThan(0.9);
  });
}

test("Russian writes decimal commas, and leaves labels as they are", async ({ page }) => {
  await box(page).fill("Day;Sum\n01.03.2024;1,5\n02.03.2024;-0,25\n03.03.2024;2\n");
  await page.getByText("How to read it").click();
  await field(page, "Labels").fill("Day");
  await page.getByRole("button", { name: "Русский" }).click();
  await expect(answer(page)).toContainText("Наибольшая сумма: 3,25");
  await expect(answer(page)).toContainText("01.03.2024");
  const results = page.locator(".columns > div");
  const drawn = decodeURIComponent(await page.getByRole("img").getAttribute("src")).replace(/<[^>]*>/g, " ");
  expect(((await results.textContent()) + drawn).replace(/0\d\.03\.2024/g, "")).not.toMatch(/\d\.\d/);
  await page.locator("input[value=scoring]").check();
  await expect(results).toContainText("max(1,5 − 1,75; ");
  for (const next of await page.getByRole("button", { name: "Дальше" }).all())
    while (await next.isEnabled()) await next.click();
  expect(await results.textContent()).not.toMatch(/\d\.\d/);
});

for (const job of ["segment", "scoring"]) {
  test(`the ${job} job prints nothing under 8 pt`, async ({ page }) => {
    await page.getByRole("button", { name: "Русский" }).click();
    await page.locator(`input[value=${job}]`).check();
    for (const row of [wavy(9, 1), wavy(16, 1234567.125), wavy(64, 10 ** 13), wavy(500, 1000)]) {
      await box(page).fill(row);
      await settled(page);
      expect((await printed(page)).smallestType, row).toBeGreaterThanOrEqual(8);
    }
  });
}
