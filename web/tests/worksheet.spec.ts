import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, settled, test } from "./page";
import { printed } from "./pdf";

test.beforeEach(async ({ page }) => {
  await page.goto(ADDRESS);
  await page.getByRole("radio", { name: "Class set" }).check();
  await page.getByLabel("Variants").fill("3");
  await page.getByLabel("Set number").fill("5");
});

test("a set is the program's own, and its keys are saved", async ({ page }) => {
  await expect(page.locator(".sheets section")).toHaveCount(3);
  await settled(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the keys" }).click();
  const kept = readFileSync("../crates/kamni-cli/tests/classroom/keys-format-1.csv", "utf8");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(kept);
});

test("each variant prints on one page, with its table", async ({ page }) => {
  await page.getByLabel("Add a table").check();
  await expect(page.getByText("Table of positions", { exact: true })).toHaveCount(3);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test("variants share pages, and the keys alone take one", async ({ page }) => {
  await page.getByLabel("Variants").fill("8");
  for (const [perPage, pages] of [
    ["2", 4],
    ["3", 3],
  ]) {
    await page.getByLabel("Per page").fill(perPage);
    await settled(page);
    expect((await printed(page)).pages).toBe(pages);
  }
  await page.getByLabel("Add worked solutions").uncheck();
  await settled(page);
  await page.getByRole("radio", { name: "Keys", exact: true }).check();
  expect((await printed(page)).pages).toBe(1);
  await page.getByLabel("Per page").fill("0");
  await expect(page.getByText("from 1 up")).toBeVisible();
});

test("a solution is saved for Word", async ({ page }) => {
  await page.goto("about:blank");
  await page.goto(`${ADDRESS}#v=1&game=${encodeURIComponent("heaps: 14\ntake: 1, 2")}&view=solution`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save for Word" }).click();
  expect(readFileSync(await (await download).path(), "latin1")).toContain("Petya, the first player, wins.");
});

test("the problems and the keys are saved for Word", async ({ page }) => {
  await settled(page);
  for (const [name, file, text] of [
    ["Problems for Word", "two-heaps-5.docx", ">Variant 3<"],
    ["Keys for Word", "two-heaps-5-keys.docx", ">Answer 1<"],
  ]) {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name }).click();
    expect((await download).suggestedFilename()).toBe(file);
    const bytes = readFileSync(await (await download).path(), "latin1");
    expect(bytes.startsWith("PK") && bytes.includes(text)).toBe(true);
  }
});

async function editTemplate(page) {
  await page.getByText("Edit the template").click();
  const text = `# My own\n${await page.locator("textarea").inputValue()}`;
  await page.locator("textarea").fill(text);
  return text;
}

test("an edited template, its count and its number outlive a reload, and go in the link", async ({
  page,
  browser,
}) => {
  const text = await editTemplate(page);
  await settled(page);
  const set = await page.locator(".sheets").textContent();
  await page.reload();
  const other = await browser.newPage({ locale: "en-GB" });
  await other.goto(page.url());
  for (const each of [page, other]) {
    await expect(each.locator("textarea")).toBeVisible();
    await expect(each.locator("textarea")).toHaveValue(text);
    await expect(each.locator(".sheets")).toHaveText(set);
  }
  await other.close();
});

test("Back returns to an edited template that a ready one replaced", async ({ page }) => {
  const text = await editTemplate(page);
  await page.getByRole("combobox").selectOption("take-away.game");
  await expect(page.locator("textarea")).not.toHaveValue(text);
  await page.goBack();
  await expect(page.locator("textarea")).toHaveValue(text);
});

test("a set that is out of date cannot be saved or printed", async ({ page }) => {
  await settled(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Set number").fill("6");
  await expect(page.getByRole("button", { name: "Save the keys" })).toBeDisabled();
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  await page.clock.resume();
  await expect(page.getByRole("button", { name: "Save the keys" })).toBeEnabled();
});

test("keys too long to show at once reach the paper", async ({ page }) => {
  test.slow();
  await page.getByLabel("Variants").fill("220");
  await page.getByRole("radio", { name: "Keys and solutions" }).check();
  await expect(page.locator("button.long-text")).toBeVisible({ timeout: 300_000 });
  // Laying out hundreds of pages is slow, so the browser's own signal stands for it.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("button.long-text")).toHaveCount(0);
  expect(await page.locator(".sheets").textContent()).toContain("Variant 220");
});

test("no template's problems or keys print under 8 pt", async ({ page }) => {
  await page.getByLabel("Variants").fill("2");
  await page.getByLabel("Add a table").check();
  await page.getByRole("button", { name: "Русский" }).click();
  for (const template of readdirSync("../examples/templates")) {
    await page.getByRole("combobox").selectOption(template);
    await settled(page);
    for (const sheets of ["problems", "keys"]) {
      await page.locator(`input[value=${sheets}]`).check();
      expect((await printed(page)).smallestType, `${template}, ${sheets}`).toBeGreaterThanOrEqual(8);
    }
  }
});

test("a pasted statement gives a set, and its template can be edited", async ({ page }) => {
  await page.getByText("Edit the template").click();
  const box = page.locator("textarea:visible");
  await box.fill(readFileSync("../examples/lesson.txt", "utf8"));
  await expect(page.locator("pre", { hasText: "vary: N in 10..50" })).toBeVisible();
  await settled(page);
  const problems = await page.locator(".sheets").innerText();
  await page.getByRole("button", { name: "Edit this template" }).click();
  await expect(box).toHaveValue(/^vary: N in 10\.\.50\nheaps: N\n/);
  await expect(page.getByText("The template made from your problem")).toHaveCount(0);
  expect(await page.locator(".sheets").innerText()).toBe(problems);
});
