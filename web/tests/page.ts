import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export const ADDRESS = pathToFileURL("dist/kamni.html").href;
export const link = (game, view = "solution") => `${ADDRESS}#${new URLSearchParams({ v: "1", game, view })}`;
export const EXAM = link(readFileSync("../examples/exam.game", "utf8"));
export const settled = (page) => expect(page.locator("[aria-busy]")).toHaveCount(0);
export const answers = (page) => page.locator(".answers li");
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const tab = (page, name) => page.getByRole("tab", { name }).click();

/** Every test also fails on an uncaught error, a message in the console, or a request to the network. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});
