/** The challenges with no network. scripts/build-site must have run. */

import { climbTwoFloors, link, playDailyDeal, solvePuzzle } from "./support/challenges.ts";
import { installed, test } from "./support/site.ts";

test.beforeEach(async ({ page, context, host }) => {
  await page.goto("./");
  await installed(page);
  host.stop();
  await context.setOffline(true);
  await page.reload();
});

test("a daily deal and a puzzle are played offline, across reloads", async ({ page }) => {
  await playDailyDeal(page);
  await link(page, "Back").click();
  await solvePuzzle(page);
});

test("two floors of the tower are climbed offline, across a reload", async ({ page }) => {
  await link(page, /^Challenges/).click();
  await climbTwoFloors(page);
});
