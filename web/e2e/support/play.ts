/** Plays through the English accessible names alone, as a person with a screen reader would. */

import { expect, type Locator, type Page } from "@playwright/test";

export const hand = (page: Page): Locator => page.getByRole("group", { name: "Your monkeys" });

export const playableMonkeys = (page: Page): Locator =>
  hand(page).getByRole("button", { disabled: false });

export const ending = (page: Page): Locator =>
  page.getByRole("heading", { name: /^You (won|lost)/ });

/** Whatever the game waits for from this page: a monkey, a bid, a word, or leaving the lesson. */
export function prompt(page: Page): Locator {
  const others = page.getByRole("button", {
    name: /^(Skip|Got it|Say nothing|Bid 2)$/,
    disabled: false,
  });
  return others.or(playableMonkeys(page)).first();
}

/** Plays the first monkey that may be played, and waits until it has left the hand. */
export async function playMonkey(page: Page): Promise<void> {
  await playableMonkeys(page).first().click();
  const monkeys = hand(page).getByRole("button");
  const held = await monkeys.count();
  await page.getByRole("button", { name: "Play monkey", exact: true }).click();
  await expect(monkeys).not.toHaveCount(held);
}

/** Waits to be asked for something, and does it. Resolves to false once the game is over. */
export async function playTurn(page: Page): Promise<boolean> {
  await expect(prompt(page).or(ending(page)).first()).toBeVisible();
  if (await ending(page).isVisible()) return false;
  const button = page
    .getByRole("button", { name: /^(Skip|Got it|Say nothing|Bid 2)$/, disabled: false })
    .first();
  if (await button.isVisible()) await button.click();
  else await playMonkey(page);
  return true;
}

/** Plays this page's seat to the end. For several people, run one for each page at once. */
export async function playGame(page: Page): Promise<void> {
  while (await playTurn(page));
}
