// Firefox and WebKit as a system ships them, behind the few actions that the tests need.
// Playwright drives only its own builds of them, so one goes through Puppeteer and the other through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export async function openFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.locator(selector).click(),
    async type(selector, text) {
      await page.locator(selector).click();
      await page.$eval(selector, (field) => field.select());
      await page.keyboard.type(text);
    },
    choose: async (selector, path) => (await page.$(selector)).uploadFile(path),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session = "";
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call(`${session}/timeouts`, { implicit: 30_000 });
  } catch (error) {
    stop();
    throw error;
  }
  const act = async (selector, action, body = {}) => {
    const element = await call(`${session}/element`, { using: "css selector", value: selector });
    await call(`${session}/element/${Object.values(element)[0]}/${action}`, body);
  };
  return {
    open: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    click: (selector) => act(selector, "click"),
    async type(selector, text) {
      await act(selector, "clear");
      await act(selector, "value", { text });
    },
    choose: (selector, text) => act(selector, "value", { text }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
