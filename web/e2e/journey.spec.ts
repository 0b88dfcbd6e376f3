import type { Page } from "@playwright/test";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  hand,
  heldRoom,
  playGame,
  playMonkey,
  playOn,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";
import { groupAfter, groupWithChapters, openMap } from "./support/journey.ts";

test.use({ newcomer: true });

const opening = (page: Page) => page.getByRole("region", { name: /^Chapter \d/ });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const landscape = (page: Page) => page.locator("html");

async function playFromMap(page: Page): Promise<void> {
  await link(page, /^Play Scenario/).click();
  await button(page, "Play with two bots").click();
}

test("an opening comes once, with the only Skip, and its table stays", async ({ page, server }) => {
  await openMap(page, await groupAfter(server, 6));
  await playFromMap(page);
  await expect(opening(page)).toContainText("Mizaru’s misty forest");
  await awaitTurn(page);
  await expect(button(page, "Skip")).toHaveCount(1);
  await checkScreen(page);
  await button(page, "Skip").click();
  await expect(opening(page)).toBeHidden();

  await page.reload();
  await awaitTurn(page);
  await expect(landscape(page)).toHaveAttribute("data-chapter", "mizaru");
  await expect(opening(page)).toBeHidden();
  await link(page, "Home").click();
  await expect(landscape(page)).not.toHaveAttribute("data-chapter");
});

for (const [width, height] of [
  [320, 568],
  [664, 340],
  [1280, 720],
] as const) {
  test(`an opening leaves the hand in reach at ${width}×${height}`, async ({ page, server }) => {
    await page.setViewportSize({ width, height });
    await sitAt(page, await seatedRoom(server, ["Ana", "Bia", "Caio"], { scenario: 1 }), 0);
    await awaitTurn(page);
    await expect(button(page, "Skip")).toBeInViewport({ ratio: 1 });
    // A press that had to wait for the opening to close by itself would find it gone.
    for (const monkey of await hand(page).getByRole("button").all())
      await monkey.click({ trial: true });
    await expect(opening(page)).toBeVisible();
    await playMonkey(page);
    await expect(opening(page)).toBeHidden();
  });
}

test("at a shared table play goes on under an opening, which closes by itself", async ({
  page,
  server,
}) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"], { scenario: 1 });
  await page.goto(`/#/watch/${room.code}`);
  await expect(opening(page)).toBeVisible();
  const { turn } = await playOn(server, room, ({ table }) => table?.trick.length === 1);
  await expect(page.locator(`[data-turn="${turn}"]`)).toBeVisible();
  await expect(opening(page)).toBeHidden();
});

test("alone, an opening outlasts moves that are made under it", async ({ page, server }) => {
  const room = await seatedRoom(server, ["Ana"], {
    scenario: 1,
    seats: ["human", "random", "random"],
  });
  await sitAt(page, room, 0);
  await expect(opening(page)).toBeVisible();
  await playOn(server, room, ({ table }) => table?.round === 2);
  await expect(page.getByText(/^Round [2-6] of 6/).first()).toBeVisible();
  await expect(opening(page)).toBeVisible();
});

test("an own campaign has its own tables, for a guest too, and an ending", async ({
  page,
  server,
  newDevice,
}) => {
  await openMap(page, await groupWithChapters(server));
  await playFromMap(page);
  await expect(opening(page)).toContainText("Up <i>high</i>");
  await page.keyboard.press("Escape");
  await expect(opening(page)).toBeHidden();
  const guest = await newDevice();
  await guest.goto(`${server.url}#/watch/${(await heldRoom(page)).code}`);
  await expect(landscape(guest)).toHaveAttribute("data-chapter", "summit");
  await guest.close();
  await playGame(page);
  await expect(button(page, "See the ending")).toBeHidden();

  await button(page, "Next scenario").click();
  await expect(opening(page)).toContainText("Down low");
  await expect(landscape(page)).toHaveAttribute("data-chapter", "kikazaru");
  await playGame(page);
  const end = page.getByRole("dialog", { name: "The end of the road" });
  await expect(end).toContainText("<b>Lima</b>");
  await expect(end).toContainText("All 2 scenarios are won!");
  await expect(end).not.toContainText(/cherry|Our own scenarios/);
  await checkScreen(page);
  await button(page, "Close").click();
  await expect(ending(page)).toHaveText(/^You won/);
  await button(page, "See the ending").click();
  await expect(end).toBeVisible();
});

test("our first journey ends with the tree in bloom, and the second goes on from there", async ({
  page,
  server,
}) => {
  await openMap(page, await groupAfter(server, 25));
  await expect(link(page, /^26 .*We are here/)).toBeInViewport();
  await button(page, "See the ending").click();
  const end = page.getByRole("dialog", { name: "The cherry tree blooms!" });
  await expect(end).toContainText("Scenarios 1 to 25 are won!");
  await expect(end).toContainText("not those of the printed game");
  await button(page, "Close").click();
  await playFromMap(page);
  await expect(opening(page)).toContainText("Down the river");
  await expect(landscape(page)).toHaveAttribute("data-chapter", "river");
});

test("our second journey has an ending of its own", async ({ page, server }) => {
  await openMap(page, await groupAfter(server, 50));
  await expect(link(page, /^50 /)).toBeInViewport();
  await button(page, "See the ending").click();
  const end = page.getByRole("dialog", { name: "A tree of their own!" });
  await expect(end).toContainText("All 50 scenarios are won!");
});

test("Campaign opens on the map at the group's place, with one next step", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMap(page, await groupAfter(server, 11));
  await link(page, "Home").click();
  await link(page, /^Campaign/).click();
  await expect(link(page, /^12 .*We are here/)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".button-primary")).toHaveText(["Play Scenario 12"]);
  await expect(link(page, "Play Scenario 12")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("radio")).toHaveCount(0);

  await button(page, "The story of “Kikazaru’s waterfall”").click();
  await expect(page.getByRole("dialog")).toContainText("water");
  await button(page, "Close").click();
  await button(page, "More for this group").click();
  await checkScreen(page);
  await page.getByRole("radio", { name: "Marathon" }).check();
  await button(page, "Close").click();
  await expect(link(page, /^1 .*We are here/)).toBeInViewport();
  await expect(link(page, "Play Scenario 1")).toBeInViewport();
});

test("a chosen scenario is played from the chosen place", async ({ page, server }) => {
  for (const place of ["First", "Second", "Third"]) {
    await page.goto("/#/scenarios");
    await page.getByRole("button", { name: /^2 / }).click();
    await page.getByRole("radio", { name: place }).check();
    await button(page, "Play with bots").click();
    await hand(page).waitFor();
    const { table } = await stateOf(server, await heldRoom(page), 0);
    expect(table?.seats[0].place).toBe(place.toLowerCase());
    await expect(opening(page)).toBeHidden();
  }
});
