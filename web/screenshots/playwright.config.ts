import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** These take pictures rather than check anything, so they are kept apart from the tests. */
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.shots.ts",
  timeout: 900_000,
  workers: 1,
});
