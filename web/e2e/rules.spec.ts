import type { Page } from "@playwright/test";
import type { GameEvent, RoomSpec, Scenario } from "../src/transport/wire.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  confirm,
  ending,
  expect,
  hand,
  playTurn,
  test,
} from "./support/index.ts";
import { sitAtTable } from "./support/table.ts";

const people = ["Ana", "Bia", "Caio"];

/** Three people at a known position. Bia is the first player, so Ana, at the page, is the third. */
function position(scenario: Omit<Scenario, "format" | "name">, events: GameEvent[]): RoomSpec {
  const record = {
    format: 1 as const,
    scenario: { format: 1 as const, name: "Test", ...scenario },
    first: 1 as const,
    bananas: 3,
    events,
  };
  return { seats: ["human", "human", "human"], from: { record, event: events.length } };
}

function fail(): never {
  throw new Error("The seat has no such move.");
}

const picture = (page: Page, name: string | RegExp) => page.getByRole("img", { name });
const says = (page: Page) => page.locator(".prompt");

test("one game uses every rule", async ({ page, server }) => {
  const everything: Parameters<typeof position>[0] = {
    bananas: { uses: ["trump", "reroll", "show"] },
    table: {
      signals: true,
      inverted: true,
      open: ["first"],
      box: ["second"],
      open_colours: ["second"],
      mute: ["second"],
      blind: ["third"],
      deaf: ["third"],
    },
    goal: [{ who: "each", exactly: "bid" }],
  };
  const spec = position(everything, [{ deal: ["bbbbbb", "wwwwww", "gggggg"] }]);
  const table = await sitAtTable(page, server, spec, people);
  await button(page, "Skip").click();
  await expect(page.getByRole("region", { name: "New rule" })).toContainText("bids a number");
  await button(page, "Got it").click();
  await expect(page.getByRole("region", { name: "New rule" })).toContainText("trump");
  await expect(
    page
      .getByRole("list", { name: /^Poses/ })
      .getByRole("listitem")
      .last(),
  ).toHaveText("on its back");

  await table.move({ seat: 1, bid: 0 });
  await table.move({ seat: 2, bid: 0 });
  await button(page, "6").click();
  await checkScreen(page);
  await confirm(page, "Place bid");
  await expect(page.getByText("Bid 6", { exact: true })).toBeVisible();

  await table.move({ seat: 1, say: "want" });
  await expect(page.getByText("Spoke, unheard", { exact: true })).toBeVisible();
  await expect(picture(page, /^Bia holds: White monkey, (on|standing|upside)/)).toBeVisible();
  await expect(picture(page, /^Caio holds: Grey monkey, pose hidden/)).toBeVisible();
  await button(page, "Show hand").click();
  await checkScreen(page);
  await confirm(page, "Spend a banana");

  for (const seat of [1, 2] as const) {
    const plain = (await table.state(seat)).legal.find((move) => "play" in move && !move.banana);
    await table.move(plain ?? fail());
  }
  await expect(picture(page, "Caio: Grey monkey, pose hidden")).toBeVisible();
  await expect(picture(page, "Has no white")).toBeVisible();
  await button(page, "Re-roll").click();
  await confirm(page, "Spend a banana");
  await expect(picture(page, "1 banana to spend")).toBeVisible();

  await hand(page).getByRole("button", { name: "Brown monkey, pose hidden" }).first().click();
  await expect(says(page)).toContainText("It would not take the trick.");
  await button(page, "Trump").click();
  await expect(says(page)).toContainText("It would take the trick.");
  await confirm(page, "Play monkey");
  await awaitTurn(page);
  await expect(picture(page, "No banana to spend")).toBeVisible();
  await button(page, "Last trick").click();
  await expect(page.getByRole("dialog")).toContainText(/You take the trick\..*trump/i);
  await page.keyboard.press("Escape");
  await confirm(page, "I want it");

  // Ana now leads a colour that nobody else has, so she takes every trick and all three bids hold.
  for (let state = await table.state(1); state.phase !== "over"; state = await table.state(1)) {
    const seat = state.table?.to_move ?? 0;
    if (seat === 0) await playTurn(page);
    else await table.move((await table.state(seat)).legal[0] ?? fail());
  }
  await expect(ending(page)).toHaveText("You won!");
});

/** Ana must not take a trick. She must follow brown, and only her weaker brown ducks this one. */
const duckOrLose = position({ goal: [{ who: "third", exactly: 0 }] }, [
  { deal: ["bbwwgg", "bbwwgg", "bbwwgg"] },
  { roll: ["b1 b4 w1 w1 g1 g1", "b1 b2 w1 w1 g1 g1", "b1 b2 w1 w1 g1 g1"] },
  { seat: 1, play: "b2" },
  { seat: 2, play: "b1" },
]);

test("the table explains a refusal, a hint, a loss and its review", async ({ page, server }) => {
  await sitAtTable(page, server, duckOrLose, people);
  await awaitTurn(page);
  const white = button(page, "White monkey, on its back").first();
  await expect(white).toHaveAttribute("aria-disabled", "true");
  await white.click({ force: true });
  await expect(says(page)).toContainText(/Not that one\..*brown/);
  await expect(button(page, "Play monkey")).toBeDisabled();

  await button(page, "Hint").click();
  await expect(button(page, "Brown monkey, on its back")).toHaveAttribute("aria-pressed", "true");
  await expect(says(page)).toContainText("Estimated chance");

  await button(page, "Brown monkey, upside-down").click();
  await expect(says(page)).toContainText("It would take the trick.");
  await button(page, "Play monkey").dblclick();
  await expect(picture(page, "Goal failed").first()).toBeVisible();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
  await button(page, "Stop here").click();
  await expect(ending(page)).toHaveText(/^You lost/);
  await expect(page.getByText("This goal got away:")).toContainText("third player");

  await button(page, "Review").click();
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review).toContainText(
    /Played\s*Brown monkey, upside-down\s*Better\s*Brown monkey, on its back/,
  );
  await expect(review).toContainText("estimates");
  await checkScreen(page);

  await button(page, "Go back to that moment").click();
  await expect(
    picture(page, /^Ana holds: Brown monkey, on its back; Brown monkey, up/),
  ).toBeVisible();
  await expect(picture(page, "Caio: Brown monkey, on its back")).toBeVisible();
});
