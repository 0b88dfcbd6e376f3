/** Moves that play themselves, and a safe game played out. */

import type { Page } from "@playwright/test";
import type { GameEvent, Move, RoomSpec, Scenario } from "../src/transport/index.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  playMonkey,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";
import { sitAtTable } from "./support/table.ts";

test.use({ newcomer: true });

const people = ["Ana", "Bia", "Caio"];
const log = (page: Page) => page.getByRole("log");

/** Bia has led brown, Caio has followed, and Ana holds one brown monkey. Event 3 is before Caio. */
function loneBrown(partners: string, rules: Partial<Scenario> = {}, event = 4): RoomSpec {
  const events: GameEvent[] = [
    { deal: ["bwwwgg", "bbbwgg", "bbwwgg"] },
    { roll: ["b4 w1 w2 w3 g1 g2", "b1 b1 b2 w1 g1 g1", "b1 b2 w1 w1 g1 g1"] },
    { seat: 1, play: "b2" },
    { seat: 2, play: "b1" },
  ];
  const scenario: Scenario = {
    format: 1,
    name: "Test",
    goal: [{ who: "each", at_least: 1 }],
    ...rules,
  };
  const record = { format: 1 as const, scenario, first: 1 as const, bananas: 3, events };
  return { seats: ["human", partners, partners], from: { record, event } };
}

test("alone, a forced move plays itself, and is never offered", async ({ page, server }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const monkeys = document.querySelectorAll("[data-hand] button");
      if (monkeys.length === 6 && monkeys[0]?.getAttribute("aria-disabled") === "false")
        throw new Error("A forced monkey was offered.");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await sitAtTable(page, server, loneBrown("beginner"));
  await expect(log(page)).toContainText("You play: Brown monkey, upside-down.");
});

test("beside other people it waits, unless they can see that it is forced", async ({
  page,
  server,
}) => {
  const secret = await sitAtTable(page, server, loneBrown("human"), people);
  await awaitTurn(page);
  expect((await secret.state(0)).table?.forced).toMatchObject({ obvious: false });
  expect((await secret.state(1)).table?.forced).toBeNull();

  await sitAtTable(page, server, loneBrown("human", { table: { open: ["third"] } }), people);
  await expect(log(page)).toContainText("You play: Brown monkey, upside-down.");
});

test("a phone is not passed for a move that all can see is forced", async ({ page, server }) => {
  const spec = loneBrown("human", { table: { open_colours: ["third"] } }, 3);
  const room = await seatedRoom(server, people, spec);
  for (const seat of [0, 1, 2]) await sitAt(page, room, seat);
  await button(page, "I am Caio: show my monkeys").click();
  await playMonkey(page);
  await expect(log(page)).toContainText("Ana plays: Brown monkey, upside-down.");
});

test("a forced move that cannot be sent goes back to its player", async ({ page, server }) => {
  await page.route("**/moves*", (route) => route.abort(), { times: 1 });
  await sitAtTable(page, server, loneBrown("beginner"));
  await playMonkey(page);
  await expect(log(page)).toContainText("You play: Brown monkey, upside-down.");
});

const safeFromTheStart: Scenario = {
  format: 1,
  name: "Safe",
  bananas: { uses: ["trump", "reroll", "show"] },
  table: { signals: true },
  goal: [{ who: "any", at_least: 1 }],
};

for (const partners of ["random", "human"]) {
  test(`one press plays a safe game out with no banana, beside ${partners} partners`, async ({
    page,
    server,
  }) => {
    const names = partners === "human" ? people : ["Ana"];
    const room = await seatedRoom(server, names, {
      scenario: safeFromTheStart,
      seats: ["human", partners, partners],
    });
    for (const seat of names.keys()) await sitAt(page, room, seat);
    await button(page, "Play the rest").waitFor();
    await checkScreen(page);
    await button(page, "Play the rest").click();
    await expect(ending(page)).toHaveText("You won!");
    expect((await stateOf(server, room)).table?.bananas.pool).toBe(3);
  });
}

test("a partner's re-roll has words, and a blossom is counted with its trick", async ({
  page,
  server,
}) => {
  const spec = loneBrown("human", { bananas: { uses: ["reroll"] } }, 3);
  const table = await sitAtTable(page, server, spec, people);
  await page.locator(".prompt", { hasText: "Caio’s turn" }).waitFor();
  await table.move({ seat: 2, reroll: true });
  await expect(page.locator(".prompt")).toContainText("Caio spends a banana and rolls again.");

  await table.move((await table.state(2)).legal[0] as Move);
  await awaitTurn(page);
  const counted = page.waitForFunction(
    () =>
      document.querySelector(".prompt")?.textContent?.includes("You take the trick") &&
      document.querySelector('[data-seat="0"] [aria-label="1 trick"]'),
  );
  await playMonkey(page);
  await counted;
});
