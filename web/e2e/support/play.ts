/** Plays through the English accessible names alone, as a person with a screen reader would. */

import { expect, type Locator, type Page } from "@playwright/test";

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

export const hand = (page: Page): Locator => page.getByRole("group", { name: "Your monkeys" });

export const playableMonkeys = (page: Page): Locator =>
  hand(page).getByRole("button", { disabled: false });

/** Out of turn a card only opens its sentence, and is no toggle. */
export const takeableTasks = (page: Page): Locator =>
  page.getByRole("group", { name: "Free tasks" }).locator("[aria-pressed]:enabled");

export const ending = (page: Page): Locator =>
  page.getByRole("heading", { name: /^You (won|lost)/ });

/** Whatever the game waits for from this page: a monkey, a task, a bid or a word. */
export function prompt(page: Page): Locator {
  return page
    .getByRole("button", { name: /^(Say nothing|2)$/ })
    .or(playableMonkeys(page))
    .or(takeableTasks(page))
    .first();
}

/** Presses a button that makes a move, and waits until the service has taken it. */
export async function confirm(page: Page, name: string): Promise<void> {
  const game = page.locator("[data-turn]:visible");
  const turn = await game.getAttribute("data-turn");
  await button(page, name).click();
  await expect(page.locator(`[data-turn="${turn}"]`)).toHaveCount(0);
}

/** Plays the first monkey that may be played. */
export async function playMonkey(page: Page): Promise<void> {
  await playableMonkeys(page).first().click();
  await confirm(page, "Play monkey");
}

/** Waits for this page's turn. Resolves to false once the game is over. */
export async function awaitTurn(page: Page): Promise<boolean> {
  await prompt(page).or(ending(page)).first().waitFor();
  return !(await ending(page).isVisible());
}

/** Waits to be asked for something, and does it. Resolves to false once the game is over. */
export async function playTurn(page: Page): Promise<boolean> {
  if (!(await awaitTurn(page))) return false;
  if (await button(page, "Say nothing").isVisible()) {
    await confirm(page, "Say nothing");
  } else if (await button(page, "2").isVisible()) {
    await button(page, "2").click();
    await confirm(page, "Place bid");
  } else if (await button(page, "Take task").isVisible()) {
    await takeableTasks(page).first().click();
    await confirm(page, "Take task");
  } else if (await button(page, "Pass monkey").isVisible()) {
    await playableMonkeys(page).first().click();
    await confirm(page, "Pass monkey");
  } else {
    await playMonkey(page);
  }
  return true;
}

/** Plays this page's seat to the end. For several people, run one for each page at once. */
export async function playGame(page: Page): Promise<void> {
  while (await playTurn(page));
}
