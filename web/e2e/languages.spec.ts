import { expect, test } from "./support";

test.use({ locale: "es-MX", viewport: { width: 320, height: 568 } });

test("a game is in the browser's language, and follows a change of it", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.getByRole("button", { name: "Jugar ya" }).click();
  await expect(page.getByText("Cada jugador debe ganar al menos 1 baza.").first()).toBeVisible();

  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["en"], configurable: true }),
  );
  await page.reload();
  await expect(page.getByText("Each player must win at least 1 trick.").first()).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(navigator, "languages", { value: ["es"] });
    dispatchEvent(new Event("languagechange"));
  });
  await expect(page.getByText("Cada jugador debe ganar al menos 1 baza.").first()).toBeVisible();
});
