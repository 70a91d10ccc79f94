import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: true,
  use: { locale: "en-GB", launchOptions: { executablePath: process.env.CHROMIUM || undefined } },
});
