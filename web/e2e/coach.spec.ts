import type { Locator, Page } from "@playwright/test";
import type { GameEvent, RoomSpec, Scenario } from "../src/transport/wire.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  confirm,
  expect,
  playOn,
  seatedRoom,
  sitAt,
  test,
} from "./support/index.ts";

const people = ["Ana", "Bia", "Caio"];

/** Three people at a known position, with Ana first. */
function position(
  goal: Scenario["goal"],
  events: GameEvent[],
  table: Scenario["table"] = {},
): Partial<RoomSpec> {
  const scenario = { format: 1 as const, name: "Test", goal, table };
  const record = { format: 1 as const, scenario, first: 0 as const, bananas: 3, events };
  return { from: { record, event: events.length } };
}

/** A tip may go by itself first. */
const dismiss = (tip: Locator) => tip.click({ timeout: 1000 }).catch(() => {});

const evenDeal: GameEvent = { deal: ["bbwwgg", "bbwwgg", "bbwwgg"] };

test("the table says what bids must add up to, and then the plan", async ({ page, server }) => {
  const bids = [evenDeal, { seat: 0, bid: 0 }, { seat: 1, bid: 2 }] as GameEvent[];
  const room = await seatedRoom(server, people, position([{ who: "each", exactly: "bid" }], bids));
  await sitAt(page, room, 2);
  await awaitTurn(page);
  await expect(page.locator(".prompt")).toContainText("must add up to 6: 4 to go");
  await button(page, "3").click();
  await expect(page.locator(".prompt")).toContainText("That bid loses");
  await button(page, "4").click();
  await expect(page.locator(".prompt")).not.toContainText("That bid loses");
  await confirm(page, "Place bid");
  await page.addLocatorHandler(button(page, "Got it"), dismiss, { noWaitAfter: true });
  await expect(page.locator(".plan")).toContainText(
    "Tricks needed: Bia 2, Caio 4. Ana must stay out.",
  );
});

test("the table says when the colours have lost the game", async ({ page, server }) => {
  // Caio holds every grey monkey, so nobody can lead him a trick.
  const events: GameEvent[] = [{ deal: ["bbbwww", "bbbwww", "gggggg"] }];
  const spec = position([{ who: "each", at_least: 1 }], events, { open_colours: ["third"] });
  await sitAt(page, await seatedRoom(server, people, spec), 0);
  await expect(page.locator(".plan")).toContainText("No play can win this game any more.");
});

test("a review praises in public, and tells a fault only to its player", async ({
  page,
  server,
  newDevice,
}) => {
  const events: GameEvent[] = [
    evenDeal,
    { roll: ["b1 b2 w1 w1 g1 g1", "b1 b2 w1 w1 g1 g1", "b1 b4 w1 w1 g1 g1"] },
    { seat: 0, play: "b2" },
    { seat: 1, play: "b1" },
    { seat: 2, play: "b4" },
  ];
  const goal: Scenario["goal"] = [{ who: "third", rounds: [1], exactly: 0 }];
  const room = await seatedRoom(server, people, position(goal, events));
  await playOn(server, room);
  async function review(device: Page, seats: number[]) {
    for (const seat of seats) await sitAt(device, room, seat);
    await button(device, "Review").click();
    const dialog = device.getByRole("dialog", { name: "Review" });
    await dialog
      .getByText(/^(Caio|You): Brown monkey, upside-down/)
      .first()
      .click();
    return dialog;
  }

  const own = await review(page, [2]);
  await expect(own).toContainText("0 of 1 right");
  await expect(own.getByText("Better: Brown monkey, on its back.")).toBeVisible();
  await checkScreen(page);

  const passed = await newDevice();
  const shared = await review(passed, [0, 1, 2]);
  await expect(shared.getByText("note on this move is for Caio alone").first()).toBeVisible();
  await expect(shared).not.toContainText("Better");
  await button(passed, "Only for Caio").click();
  await expect(shared).toContainText("The move to learn from");

  await button(page, "See it from that seat").click();
  await button(page, "Why?").click();
  await button(page, "Next step").click();
  await expect(page.locator(".replay-why")).toContainText(
    "The third player must not take this one",
  );
});
