// The main jobs in the other two engines, with the page opened from disk.

import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { openFirefox, openWebKit } from "./browsers";
import { EXAM } from "./page";

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} does the main jobs`, async () => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK is for Linux");
    const browser = await open();
    const shows = (selector, text) =>
      expect
        .poll(() => browser.evaluate(`document.querySelector("${selector}")?.textContent ?? ""`))
        .toMatch(text);
    const appears = (selector) =>
      expect.poll(() => browser.evaluate(`document.querySelector("${selector}") !== null`)).toBe(true);
    const drawn = (selector) =>
      expect
        .poll(() => browser.evaluate(`document.querySelector("${selector}")?.naturalWidth ?? 0`))
        .toBeGreaterThan(0);
    try {
      await browser.open(EXAM);
      await shows(".answers", /31, 34/);
      await browser.click("[role=tab]:nth-child(2)");
      await appears("button.cell.loss");
      await browser.click("[role=tab]:nth-child(5)");
      await browser.click("button.move");
      await shows(".news", /\d/);

      await browser.click("input[value=rows]");
      await shows(".row-answer", /: 6/);
      await drawn(".wide-plot img");
      await browser.type("textarea", "5 -9 70 7");
      await shows(".row-answer", /: 77/);
      await browser.reload();
      await shows(".row-answer", /: 77/);
      await browser.click("input[value=scoring]");
      await shows(".row-answer", /66/);
      await browser.click("input[value=segment]");
      await browser.choose("input[type=file]", resolve("../examples/prices.csv"));
      await shows(".row-answer", /: 1607/);

      await browser.click("input[value=worksheet]");
      await browser.type("input[inputmode=numeric]", "2");
      await expect
        .poll(() => browser.evaluate(`document.querySelectorAll(".sheets section").length`))
        .toBe(2);
    } catch (error) {
      // These browsers leave no trace of Playwright's to look at.
      console.log(await browser.evaluate("document.body.innerText"));
      throw error;
    } finally {
      await browser.close();
    }
  });
}
