import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Route } from "@playwright/test";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  heldRoom,
  playGame,
  playOn,
  SAMBIKI,
  seatedRoom,
  smallTargets,
  stateOf,
  test,
} from "./support/index.ts";

/** Read from the source, so that a new screen is checked without being listed here. */
function routePaths(): string[] {
  const screens = join(import.meta.dirname, "../src/screens");
  return readdirSync(screens)
    .map((feature) => readFileSync(join(screens, feature, "routes.ts"), "utf8"))
    .flatMap((source) => source.match(/(?<=path: ")[^"]+/g) ?? []);
}

/** These need a draft or a secret, and the tests that make one check them. */
const reachedElsewhere = /^\/(workshop\/(edit|own|shared|report)|seat|group-link|owner)\//;

test.describe("on the smallest phone, in Portuguese, in the dark", () => {
  test.use({ locale: "pt-BR", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("every screen passes axe, fits, and has targets of 44 px", async ({ page, server }) => {
    const { code } = await seatedRoom(server, ["Ana"]);
    const { game_id } = await playOn(server, await seatedRoom(server, ["Ana", "Bia", "Caio"]));
    await page.goto("/#/campaign");
    await page.waitForURL(/#\/group\//);
    const group = page.url().split("/").at(-1);
    const [{ id: puzzle }] = JSON.parse(`${execFileSync(SAMBIKI, ["puzzles", "--json"])}`);

    const paths = routePaths().filter((path) => !reachedElsewhere.test(path));
    expect(paths.length).toBeGreaterThan(20);
    for (const pattern of [...paths, "/no/such/screen"]) {
      const path = pattern
        .replace("/group/:id", `/group/${group}`)
        .replace("/replay/:id", `/replay/${game_id}`)
        .replace(":code", code)
        .replace(":puzzle", puzzle)
        .replace(":source", "1");
      expect(path, "a route with a part that this test cannot fill").not.toContain(":");
      await test.step(pattern, async () => {
        await page.evaluate((to) => {
          document.querySelector("main")?.setAttribute("data-left", "");
          location.hash = to;
        }, path);
        await page.locator("main:not([data-left]) h1").waitFor();
        await expect(page.locator(".loading")).toHaveCount(0);
        await expect(page.getByRole("alert")).toHaveCount(0);
        // A message that is missing shows as its key, such as "goal.open".
        await expect(page.locator("main")).not.toContainText(/\b[a-z]+[.:][a-z]+[A-Z_]|{{/);
        await checkScreen(page);
        expect.soft(await smallTargets(page), `small targets on ${pattern}`).toEqual([]);
      });
    }
  });
});

test("settings last, and the bots change strength in the middle of a game", async ({
  page,
  server,
}) => {
  await page.goto("/");
  await checkScreen(page);
  await page.getByRole("link", { name: "Choose a scenario" }).click();
  await expect(page.getByRole("heading", { level: 1, name: "Choose a scenario" })).toBeFocused();
  await page.getByRole("button", { name: /^1 / }).click();
  await checkScreen(page);
  await button(page, "Play with bots").click();
  await awaitTurn(page);
  const room = await heldRoom(page);
  const players = async () => (await stateOf(server, room)).seats.map(({ player }) => player);
  expect(await players()).toEqual(["human", "beginner", "beginner"]);

  await button(page, "How to play").click();
  await checkScreen(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "How to play")).toBeFocused();

  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Silly" }).check();
  await expect.poll(players).toEqual(["human", "random", "random"]);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: "Português" }).check();
  await expect(page.getByRole("dialog", { name: "Ajustes" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("group", { name: "Seus macacos" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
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
  await page.getByRole("radio", { name: "Beginners" }).check();
  await expect(page.getByText("cannot save")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Play now").click();
  await playGame(page);
  await expect(ending(page)).toBeVisible();
});

test("no failure leaves a blank page, and a lost line mends itself", async ({ page, server }) => {
  await page.goto("/#/no/such/screen");
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();

  // One route throughout: a request can slip past one that is taken away and put back.
  let answer = (route: Route) => route.fulfill({ json: [{ number: 1 }] });
  await page.route("**/api/scenarios*", (route) => answer(route));
  await page.goto("/#/scenarios");
  await expect(page.getByRole("alert")).toContainText("ran into a fault");

  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Play now").waitFor();
  await server.stop();
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.waitForEvent("requestfailed", (request) => request.url().endsWith("/"));
  await server.start();
  await expect(page.getByRole("heading", { name: "The game", exact: true })).toBeVisible();

  answer = (route) => route.abort();
  await page.goto("/#/scenarios");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  answer = (route) => route.continue();
  await expect(button(page, "Quick game")).toBeVisible();
});
