import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // Each test has a server of its own, so any two can run at once.
  fullyParallel: true,
  workers: 2,
  // A test that passes only at its second try is listed as flaky, to be mended.
  retries: 1,
  // Tests wait on conditions, so these limits only matter on a loaded machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
