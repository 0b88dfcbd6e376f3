/** The static site opens a browser's save from the first release. scripts/build-site must have run. */

import { ending, expect, hand, playGame } from "./support/index.ts";
import { released } from "./support/release.ts";
import { test } from "./support/site.ts";

interface Saved {
  localStorage: Record<string, string>;
  documents: { key: string; text: string }[];
}

async function restore(saved: Saved): Promise<void> {
  for (const [key, text] of Object.entries(saved.localStorage)) localStorage.setItem(key, text);
  const opening = indexedDB.open("sambiki", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("documents", { keyPath: "key" });
    store.createIndex("revision", "revision");
    for (const row of saved.documents) {
      // Rooms are forgotten after a month.
      store.put(row.key.startsWith("room-saved-at/") ? { ...row, text: `${Date.now()}` } : row);
    }
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}

test("its group is whole, and its game goes on where it was left", async ({ page }) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html" }));
  await page.goto("./blank");
  await page.evaluate(restore, JSON.parse(released("offline.json")) as Saved);

  await page.goto("./#/campaign");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Família Lima 🐒");
  await expect(page.getByRole("link", { name: "1 Cenário 1 4 wins Passed" })).toBeVisible();
  await page.getByRole("link", { name: "Play Scenario 3" }).click();
  await page.getByRole("button", { name: "Play with two bots" }).click();
  await expect(hand(page).getByRole("button")).toHaveCount(4);
  await playGame(page);
  await expect(ending(page)).toHaveText(/^You won/);

  await page.goto("./#/campaign");
  await expect(page.getByRole("link", { name: "Play Scenario 4" })).toBeVisible();
  await page.getByRole("button", { name: "More for this group" }).click();
  await page.getByRole("link", { name: "Past games" }).click();
  await expect(page.getByText("22 games")).toBeVisible();
});
