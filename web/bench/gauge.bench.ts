/** The time from a change in the editor to both of the gauge's figures. */

import type { Page } from "@playwright/test";
import { button, expect, test as served } from "../e2e/support/index.ts";
import { test as offline } from "../e2e/support/site.ts";

const TARGET_MS = 2000;
const numbers = (process.env.SCENARIOS ?? "1,5,8,15,21,25,30,40,50").split(",");

/** Inverts the poses or sets them right, while the last version is still being measured. */
async function timeChange(page: Page, number: string): Promise<number> {
  await page.goto("./#/workshop");
  await page.getByLabel("Scenario", { exact: true }).selectOption(number);
  await button(page, "Edit a copy").click();
  await page.locator(".versions tbody").waitFor();
  return page.getByLabel("The order of the poses").evaluate(async (box: HTMLElement) => {
    const start = performance.now();
    box.click();
    while (document.querySelectorAll(".versions tbody").length < 2) {
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  });
}

for (const [where, test] of Object.entries({ served, offline })) {
  test(where, async ({ page }) => {
    for (const number of numbers) {
      const time = await timeChange(page, number);
      console.log(`${where}, Scenario ${number}: ${time.toFixed(0)} ms`);
      expect.soft(time, `Scenario ${number}`).toBeLessThan(TARGET_MS);
    }
  });
}
