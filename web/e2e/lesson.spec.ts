import type { Page } from "@playwright/test";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  hand,
  heldRoom,
  playableMonkeys,
  playGame,
  playMonkey,
  stateOf,
  test,
} from "./support/index.ts";
import { layoutFaults } from "./support/layout.ts";

test.use({ newcomer: true });

const card = (page: Page) => page.getByRole("region", { name: "Lesson" });
const learnt = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("sambiki.learnt.v1") ?? "[]"));

async function playNow(page: Page): Promise<void> {
  await page.goto("/#/");
  await button(page, "Play now").click();
  await awaitTurn(page);
}

test("each idea is on the table before the move that needs it, and the campaign follows", async ({
  page,
  server,
}) => {
  await playNow(page);
  await checkScreen(page);
  const ideas = [/that is a trick/, /its goal/, /must play it/, /Play any/, /later wins/];
  for (const idea of ideas) {
    await awaitTurn(page);
    await expect(card(page)).toContainText(idea);
    await playMonkey(page);
  }
  await expect(ending(page)).toHaveText("You won!");
  await expect(page.getByText("it does not count")).toBeVisible();
  await checkScreen(page);
  expect(await learnt(page)).toEqual(["trick", "roll", "team", "follow", "offColour", "tie"]);

  await button(page, "On to the campaign").click();
  await page
    .getByRole("region", { name: /^Chapter 1/ })
    .getByRole("button", { name: "Skip" })
    .click();
  await expect(card(page)).toContainText("Ask for a hint");
  expect(await stateOf(server, await heldRoom(page))).toMatchObject({
    number: 1,
    practice: false,
    group: { mode: "sequence", number: 1 },
  });
});

test("a wrong monkey repeats the task, and the lesson is taken up where it was left", async ({
  page,
}) => {
  await playNow(page);
  await button(page, "Grey monkey, standing").click({ force: true });
  await expect(page.locator(".prompt")).toContainText(/Not that one\. Upside-down is best/);
  for (const _ of [1, 2, 3]) await playMonkey(page);
  await expect(playableMonkeys(page)).toHaveCount(3);
  await playNow(page);
  await button(page, "Grey monkey, upside-down").click();
  await expect(page.locator(".prompt")).toContainText("It would not take the trick.");
  await button(page, "Play monkey").dblclick();
  await expect(hand(page).getByRole("button")).toHaveCount(2);
  await page.reload();
  await playGame(page);
  await expect(ending(page)).toHaveText("You won!");
  await playNow(page);
  await expect(page).toHaveURL(/#\/room\//);
});

test("Skip leads to the campaign, and marks only what was shown", async ({ page }) => {
  await playNow(page);
  await button(page, "Skip").click();
  await playGame(page);
  await expect(page).toHaveURL(/#\/room\//);
  expect(await learnt(page)).toEqual(["trick"]);

  await page.goto("/#/rules");
  await button(page, "Learn by playing").click();
  await expect(card(page)).toContainText("that is a trick");
});

for (const locale of ["en-GB", "pt-BR", "es"]) {
  test(`every turn of the lesson fits the smallest phone, in ${locale}`, async ({ newDevice }) => {
    const phone = await newDevice({ locale });
    await phone.goto("/#/lesson");
    const monkeys = phone.locator("[data-hand] button");
    for (let held = 6; held > 1; held -= 1) {
      await expect(monkeys).toHaveCount(held);
      await phone.locator(".prompt-urgent").waitFor();
      expect.soft(await layoutFaults(phone, ["320×568"])).toEqual([]);
      await monkeys.and(phone.locator('[aria-disabled="false"]')).first().click();
      await phone.locator(".controls-confirm").click();
    }
  });
}
