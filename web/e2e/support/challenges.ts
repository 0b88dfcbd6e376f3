/** Ways through the challenges, with a server or without. */

import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { awaitTurn, button, ending, hand, playGame, playTurn } from "./play.ts";
import { SAMBIKI } from "./server.ts";

const COLOURS: Record<string, string> = { b: "Brown", w: "White", g: "Grey" };
const POSES = ["on its back", "standing", "on its side", "upside"];

export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

/** From the first screen, on Monday 4 January 2027. It ends on that day's page. */
export async function playDailyDeal(page: Page): Promise<void> {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 58));
  await link(page, /^Challenges/).click();
  await link(page, "See today’s deal").click();
  await button(page, "Play this deal").click();
  await playTurn(page);
  await page.reload();
  await page.goBack();
  await button(page, "Go on with your try").click();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
  await playGame(page);
  await expect(page.getByText(/^A clever bot in your seat (Won|Got)/)).toBeVisible();
  await button(page, "Share the result").click();
  await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(
    /^Sambiki, Jan 4, 2027 · (🌸|🍂){6} · (Won|Got to round)/u,
  );
  await button(page, "Close").click();
  await button(page, "Calendar").click();
  await page.reload();
  await expect(page.getByText("Your first try", { exact: true })).toBeVisible();
}

async function playNamed(page: Page, { play: [colour = "", pose] }: { play: string }) {
  const name = new RegExp(`^${COLOURS[colour]} monkey, ${POSES[Number(pose) - 1]}`);
  await hand(page).getByRole("button", { name }).first().click();
  await button(page, "Play monkey").click();
}

/** From the list of challenges: the obvious move, the answer, and the rest of the game. */
export async function solvePuzzle(page: Page): Promise<void> {
  const [first] = JSON.parse(execFileSync(SAMBIKI, ["puzzles", "--json"], { encoding: "utf8" }));
  await link(page, /^Puzzles/).click();
  await link(page, "Solve a puzzle").click();
  await awaitTurn(page);
  await playNamed(page, first.obvious);
  await button(page, "Try again").click();
  await awaitTurn(page);
  await playNamed(page, first.answer);
  await expect(page.getByRole("dialog", { name: "That’s it!" })).toContainText("It is tempting");
  await button(page, "Play it out").click();
  await page.waitForURL(/#\/room\//);
  await playGame(page);
  await link(page, "Back to the puzzles").first().click();
  await page.reload();
  await expect(page.getByRole("button", { name: /^Easy 1 of/ })).toHaveCount(1);
}

/** Follows the coach, and plays the floor again until it is won. */
async function winFloor(page: Page): Promise<void> {
  for (;;) {
    while (await awaitTurn(page)) {
      const turn = await page.locator("[data-turn]").getAttribute("data-turn");
      await button(page, "Hint").click();
      await page.locator('.controls .button-primary:not([aria-disabled="true"])').click();
      await expect(page.locator(`[data-turn="${turn}"]`)).toHaveCount(0);
    }
    if ((await ending(page).innerText()).startsWith("You won")) return;
    await button(page, "Play again").click();
    await expect(ending(page)).toBeHidden();
  }
}

/** From the list of challenges. It ends at the record, which has the climb. */
export async function climbTwoFloors(page: Page): Promise<void> {
  await link(page, /^The tower/).click();
  await button(page, "Play floor 1").click();
  await winFloor(page);
  await button(page, "Next floor").click();
  await expect(page.getByRole("heading", { name: /^Floor 2: / })).toBeVisible();
  await page.reload();
  await winFloor(page);
  await expect(page.getByText("2 floors climbed")).toBeVisible();
  await button(page, "The tower").click();
  await expect(button(page, "Play floor 3")).toBeVisible();
  await link(page, "Back").click();
  await link(page, /^Our record/).click();
  await expect(page.getByText("Best climb2")).toBeVisible();
  await expect(page.getByText(/^The coach is looking/)).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);
}
