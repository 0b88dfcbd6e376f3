/** What the team decides together: the pass, the draft and tells; and the rules that come with them. */

import type { Page } from "@playwright/test";
import type { GameEvent, RoomSpec, Scenario } from "../src/transport/index.ts";
import {
  button,
  checkScreen,
  confirm,
  ending,
  expect,
  hand,
  playGame,
  playOn,
  playTurn,
  seatedRoom,
  sitAt,
  stateOf,
  takeableTasks,
  test,
} from "./support/index.ts";
import { layoutFaults } from "./support/layout.ts";
import { sitAtTable } from "./support/table.ts";

const SMALL = { width: 320, height: 568 };
const NAMES = ["Ana", "Bia", "Caio"];

const CHORES: Scenario = {
  format: 2,
  name: "Chores",
  table: { pass: "left", tells: 1, deaf: "third" },
  task: [
    { name: "The pair", goal: { exactly: 2 } },
    { name: "The clear sky", goal: { count: "monkeys", colour: "grey", at_most: 3 } },
  ],
};

const from = (scenario: Scenario, ...events: GameEvent[]): RoomSpec["from"] => ({
  record: { format: 2, scenario, first: 0, bananas: 3, events },
  event: events.length,
});
const deal: GameEvent = { deal: ["bbbbww", "bbwwgg", "wwgggg"] };

const monkeys = (page: Page, colour: string) =>
  hand(page).getByRole("button", { name: `${colour} monkey` });
const plate = (page: Page, seat: number) => page.locator(`[data-seat="${seat}"]`);

test.use({ viewport: SMALL, settings: { pace: "lightning", sound: "off", throwing: "auto" } });

test("three phones pass, draft and tell, and each learns only its share", async ({
  page: ana,
  newDevice,
  server,
}) => {
  const room = await seatedRoom(server, NAMES, { from: from(CHORES, deal) });
  const [bia, caio] = [await newDevice({ viewport: SMALL }), await newDevice({ viewport: SMALL })];
  const phones = [ana, bia, caio];
  await Promise.all(phones.map((phone, seat) => sitAt(phone, room, seat)));

  for (const [phone, colour] of [
    [ana, "Brown"],
    [bia, "Grey"],
    [caio, "White"],
  ] as const) {
    await expect(phone.locator(".prompt")).toContainText("Pick a monkey to pass");
    await monkeys(phone, colour).first().click();
    await confirm(phone, "Pass monkey");
  }
  await expect(monkeys(bia, "Brown")).toHaveCount(3);
  await expect(bia.getByRole("log")).toContainText("Ana passed you a brown monkey.");
  await expect(caio.getByRole("log")).toContainText("Bia passed you a grey monkey.");
  await expect(plate(caio, 1).getByRole("img", { name: /passed/ })).toHaveCount(0);

  await expect(takeableTasks(ana)).toHaveCount(2);
  await checkScreen(ana);
  await confirm(ana, "Take nothing");
  await expect(plate(bia, 0)).toContainText("Takes nothing");
  // By keyboard: the first card has the focus.
  await expect(button(bia, "The pair: Win exactly 2 tricks.")).toBeFocused();
  await expect(button(bia, "Take nothing")).toHaveCount(0);
  await bia.keyboard.press("Enter");
  await confirm(bia, "Take task");
  await playTurn(caio);
  await expect(ana.locator(".goal-task").first()).toContainText("Bia: Win exactly 2 tricks.");

  await button(ana, "Tell").click();
  await button(ana, "Tell white: 3").click();
  expect(await layoutFaults(ana, ["320×568"])).toEqual([]);
  await confirm(ana, "Tell the team");
  await expect(plate(bia, 0)).toContainText("I have 3 white monkeys");
  await expect(plate(bia, 0).getByRole("img", { name: "White monkeys in hand: 3" })).toBeVisible();
  await expect(plate(caio, 0)).toContainText("Spoke, unheard");
  await expect(plate(caio, 0).locator(".plate-clue", { hasText: "3" })).toHaveCount(0);

  await playOn(server, room, ({ table }) => table?.round === 6);
  await Promise.all(phones.map(playGame));
  const { result, game_id } = await stateOf(server, room);
  for (const phone of phones) await expect(ending(phone)).toContainText(`You ${result}`);

  await ana.goto(`/#/replay/${game_id}?seat=spectator&step=2`);
  await expect(ana.locator(".prompt")).toContainText("Ana picks a monkey to pass.");
  await ana.goto(`/#/replay/${game_id}?seat=open&step=6`);
  await expect(ana.locator(".prompt")).toContainText("Bia takes a task: The pair.");
});

test("a banana turns a monkey, a colour trumps, and a new round changes the rules", async ({
  page,
  server,
}) => {
  const weather: Scenario = {
    format: 2,
    name: "Weather",
    bananas: { uses: "turn" },
    table: {
      trump_colour: "grey",
      no_lead: "white",
      inverted: [2, 3],
      blind: "third",
      rotate: true,
    },
    goal: { who: "each", within: 3 },
  };
  const events: GameEvent[] = [
    { deal: ["bbbbww", "wwgggg", "bbwwgg"] },
    { roll: ["b1 b1 b1 b2 w1 w1", "w1 w1 g1 g1 g1 g1", "b1 b1 w1 w1 g1 g1"] },
  ];
  const table = await sitAtTable(
    page,
    server,
    { seats: ["human", "human", "human"], from: from(weather, ...events) },
    NAMES,
  );
  await expect(page.locator(".prompt")).toContainText("Your turn");
  await monkeys(page, "White").first().click({ force: true });
  await expect(page.locator(".prompt")).toContainText("you may not lead a white monkey");

  await button(page, "Brown monkey, standing").click();
  await button(page, "Turn").click();
  await button(page, "Turn it: on its back").click();
  await button(page, "Turn it: on its side").click();
  expect(await layoutFaults(page, ["320×568"])).toEqual([]);
  await confirm(page, "Play monkey");
  await table.move({ seat: 1, play: "g1" });
  const piece = (name: string) =>
    expect(page.getByRole("img", { name, exact: true })).toBeVisible();
  await piece("Ana: Brown monkey, on its side, turned for a banana");
  await piece("Bia: Grey monkey, on its back, as a trump");
  await piece("2 bananas to spend");

  await table.move({ seat: 2, play: "b?" });
  await expect(page.getByRole("log")).toContainText(
    "The poses are now reversed! The roles move on. Ana: Can’t see.",
  );
  await expect(page.locator(".ladder li").last()).toHaveText("on its back");
  await button(page, "Last trick").click();
  await expect(page.getByRole("dialog").locator("[data-strength]").first()).toHaveAttribute(
    "data-strength",
    "3",
  );
});
