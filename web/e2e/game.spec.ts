import type { Page } from "@playwright/test";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  hand,
  playGame,
  playMonkey,
  playTurn,
  smallTargets,
  test,
} from "./support/index.ts";

const monkeyNames = (page: Page) =>
  hand(page)
    .getByRole("button")
    .evaluateAll((buttons) => buttons.map((monkey) => monkey.getAttribute("aria-label")));

test.describe("with motion and sound", () => {
  test.use({ settings: { pace: "lightning" }, contextOptions: { reducedMotion: "no-preference" } });

  test("a newcomer plays a whole game, reloading halfway", async ({ page, baseURL }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto("/");
    await button(page, "Play now").click();

    const lesson = page.getByRole("region", { name: "Lesson" });
    await awaitTurn(page);
    await expect(page).toHaveTitle(/^Your turn/);
    await expect(lesson).toContainText("You three are a team");
    await checkScreen(page);
    await playMonkey(page);
    await awaitTurn(page);
    await expect(lesson).toContainText(/sets the colour|No monkey of the led|earns a blossom/);
    await button(page, "Skip").click();
    await playMonkey(page);
    await playTurn(page);

    await awaitTurn(page);
    const before = await monkeyNames(page);
    expect(before).toHaveLength(3);
    for (const name of before) {
      expect(name).toMatch(
        /^(Brown|White|Grey) monkey, (on its back|standing|on its side|upside-down)$/,
      );
    }
    await page.reload();
    await awaitTurn(page);
    expect(await monkeyNames(page)).toEqual(before);
    await expect(lesson).toBeHidden();

    await playGame(page);
    await checkScreen(page);
    await page.reload();
    await expect(ending(page)).toBeVisible();
    await page
      .getByRole("button", { name: /^(Play again|Next scenario)$/ })
      .first()
      .click();
    await expect(hand(page).getByRole("button")).toHaveCount(6);

    await page.getByRole("link", { name: "Home" }).click();
    await page.getByRole("link", { name: "Replays" }).click();
    await page.getByRole("link", { name: /(Won|Lost) · / }).click();
    await expect(page.getByRole("slider", { name: "Step" })).toBeVisible();
    expect([...origins]).toEqual([new URL(baseURL ?? "").origin]);
  });
});

test("a whole game by keyboard alone, with every play announced", async ({ page }) => {
  const focused = page.locator(":focus");
  async function tabTo(name: string) {
    const target = button(page, name).and(focused);
    await button(page, name).waitFor();
    for (let presses = 0; presses < 20 && !(await target.count()); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeVisible();
  }
  await page.goto("/");
  await tabTo("Play now");
  await page.keyboard.press("Enter");

  for (let held = 6; held > 0; held--) {
    // Each turn begins with the focus on a monkey that may be played.
    await expect(hand(page).getByRole("button", { disabled: false }).and(focused)).toBeVisible();
    await page.keyboard.press("Space");
    if (held === 6) await tabTo("Play monkey");
    else await page.keyboard.press("ArrowDown");
    await expect(button(page, "Play monkey")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(hand(page).getByRole("button")).toHaveCount(held - 1);
  }
  await expect(ending(page)).toBeFocused();
  const spoken = (await page.getByRole("log").textContent()) ?? "";
  expect(spoken.match(/You play: \w+ monkey/g)).toHaveLength(6);
  expect(spoken.match(/(You take|(Yuzu|Kuri) takes) the trick\./g)).toHaveLength(6);
});

test.describe("in a Brazilian browser, in the dark", () => {
  test.use({ locale: "pt-BR", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("a whole game is in Portuguese", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await button(page, "Jogar agora").click();
    const monkeys = page
      .getByRole("group", { name: "Seus macacos" })
      .getByRole("button", { name: /^Macaco (marrom|branco|cinza), / });
    for (let held = 6; held > 0; held--) {
      await monkeys.and(page.locator('[aria-disabled="false"]')).first().click();
      if (held === 4) {
        await checkScreen(page);
        expect(await smallTargets(page)).toEqual([]);
      }
      // Neither English nor a message's key, such as "board:round", is left on the page.
      await expect(page.locator("main")).not.toContainText(
        /\b(the|trick|monkey|round)\b|[a-z]:[a-z]/i,
      );
      await button(page, "Jogar macaco").click();
      await expect(monkeys).toHaveCount(held - 1);
    }
    await expect(page.getByRole("heading", { name: /^Vocês (venceram|perderam)/ })).toBeVisible();
  });
});
