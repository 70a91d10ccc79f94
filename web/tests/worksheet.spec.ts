import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, settled, test } from "./page";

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
