/** offline-challenges.spec.ts has a puzzle and the tower. */

import { link, playDailyDeal } from "./support/challenges.ts";
import { button, checkScreen, expect, test } from "./support/index.ts";

test("a daily result stays with its date, whatever the clock does", async ({ page }) => {
  await page.goto("/");
  await playDailyDeal(page);
  await checkScreen(page);

  for (const day of [5, 3]) {
    await page.clock.setFixedTime(new Date(2027, 0, day, 0, 1));
    await page.goto("/#/daily");
    await page.reload();
    await expect(button(page, "Play this deal")).toBeVisible();
    await expect(page.getByRole("option", { name: /: (Won|Got)/ })).toHaveText([
      /Monday, January 4/,
    ]);
  }

  await link(page, "Play together").click();
  await page.getByRole("textbox").fill("Ana");
  await page.getByRole("textbox").press("Enter");
  await expect(page.getByRole("heading", { name: "Sunday’s summit" })).toBeVisible();
});
