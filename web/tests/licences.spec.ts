import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, test } from "./page";

test("the page shows the third-party notices in full", async ({ page }) => {
  await page.goto(ADDRESS);
  await page.locator("footer summary").click();
  await expect(page.locator("footer pre")).toContainText("Package: fflate");
  expect(await page.locator("footer pre").textContent()).toContain(
    readFileSync("../THIRD-PARTY-NOTICES.txt", "utf8"),
  );
});
