import { join } from "node:path";
import type { Page } from "@playwright/test";
import { awaitTurn, button, playGame, test } from "../e2e/support/index.ts";

const sizes = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

/** Twelve pictures of the screen as it stands. It is left in English. */
async function photograph(page: Page, name: string): Promise<void> {
  await page.locator(".loading").first().waitFor({ state: "hidden" });
  for (const language of ["pt-BR", "en"]) {
    await page.evaluate((chosen) => {
      Object.defineProperty(navigator, "languages", { value: [chosen], configurable: true });
      dispatchEvent(new Event("languagechange"));
    }, language);
    await page.locator(`html[lang="${language}"]`).waitFor();
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      for (const size of sizes) {
        await page.setViewportSize(size);
        const file = `${name}.${size.width}.${language}.${colorScheme}.png`;
        await page.screenshot({ path: join(import.meta.dirname, "../test-results/gallery", file) });
      }
    }
  }
}

test("every screen of the menu, and a game", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play now").waitFor();
  await photograph(page, "home");
  const links = page.getByRole("navigation").getByRole("link");
  for (const hash of await links.evaluateAll((all) =>
    all.map((link) => link.getAttribute("href")),
  )) {
    await page.goto(`/${hash}`);
    await page.locator(".page").waitFor();
    await photograph(page, `${hash}`.slice(2).replaceAll("/", "-"));
  }

  await page.goto("/");
  await button(page, "Play now").click();
  await awaitTurn(page);
  await photograph(page, "table");
  await playGame(page);
  await photograph(page, "end");
  await button(page, "Review").click();
  await photograph(page, "review");
});
