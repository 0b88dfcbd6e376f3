import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "offline.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 20 * 60_000,
  // Animation is most of the page's work.
  use: { ...tests.use, contextOptions: { reducedMotion: "no-preference" } },
});
