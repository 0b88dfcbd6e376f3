import { button, checkScreen, ending, expect, playGame, test } from "./support/index.ts";

test("the menu's screens pass axe and fit 320 px, and settings last", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play now").waitFor();
  await checkScreen(page);
  for (const name of ["How to play", "About", "Choose a scenario"]) {
    await page.goto("/#/");
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
    await expect(page.getByText("Loading…")).toBeHidden();
    await checkScreen(page);
  }
  await page.getByRole("button", { name: /^2 / }).click();
  await button(page, "Play with bots").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^2\. /);

  await page.goto("/#/settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: "Português" }).check();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ajustes");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Escuro" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await checkScreen(page);
});

test("with storage forbidden, the game says so and plays on", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.goto("/#/settings");
  await page.getByRole("radio", { name: "Lightning" }).check();
  await expect(page.getByText("cannot save")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Play now").click();
  await playGame(page);
  await expect(ending(page)).toBeVisible();
});

test("no failure leaves a blank page", async ({ page, server }) => {
  await page.goto("/#/no/such/screen");
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();

  await page.route("**/api/scenarios", (route) => route.fulfill({ json: [{ number: 1 }] }));
  await page.goto("/#/scenarios");
  await expect(page.getByRole("alert")).toContainText("ran into a fault");

  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Play now").waitFor();
  await server.stop();
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
