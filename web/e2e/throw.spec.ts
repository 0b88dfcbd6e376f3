import type { Locator, Page } from "@playwright/test";
import type { GameEvent, RoomSpec } from "../src/transport/index.ts";
import { drawnHands } from "./support/hands.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  expect,
  hand,
  PLAIN,
  playableMonkeys,
  test,
} from "./support/index.ts";
import { openTable } from "./support/table.ts";

const rolled = "b1 b4 w2 w3 g1 g2";

/** The page's seat, 0, is to play in the first round, after these plays. */
function position(first: 0 | 1, ...plays: GameEvent[]): RoomSpec {
  const events: GameEvent[] = [
    { deal: ["bbwwgg", "bbwwgg", "bbwwgg"] },
    { roll: [rolled, "b1 b2 w1 w1 g1 g1", "b1 b2 w1 w1 g1 g1"] },
    ...plays,
  ];
  const record = { format: 1 as const, scenario: PLAIN, first, bananas: 3, events };
  return { seats: ["human", "human", "human"], from: { record, event: events.length } };
}

const people = ["Ana", "Bia", "Caio"];

async function carry(page: Page, from: Locator, to: Locator) {
  const { x, y, width, height } = (await to.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await from.hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

test.describe("with motion", () => {
  test.use({ settings: { sound: "off" }, contextOptions: { reducedMotion: "no-preference" } });

  const ways: Record<string, (page: Page) => Promise<unknown>> = {
    "a tap": (page) => button(page, "Throw").click(),
    "a flick": (page) => carry(page, button(page, "Throw"), page.locator(".centre")),
    "a key": (page) => page.keyboard.press("Space"),
    "a shake": (page) =>
      page.evaluate(() =>
        dispatchEvent(Object.assign(new Event("devicemotion"), { acceleration: { x: 20 } })),
      ),
    "waiting a few seconds": (page) => page.clock.runFor(4000),
  };

  for (const [way, act] of Object.entries(ways)) {
    test(`${way} throws the monkeys, which settle as the referee rolled`, async ({
      page,
      server,
    }) => {
      const table = await openTable(server, position(0), people);
      // With the clock stopped they cannot throw themselves, however slow the machine.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await page.goto("/");
      const sitting = table.sit(page);
      const waiting = page.locator(".board:not(.board-arriving) .throw");
      while (!(await waiting.isVisible())) await page.clock.runFor(20);
      await sitting;
      await expect(playableMonkeys(page)).toHaveCount(0);
      await expect(hand(page).locator(".tile-posed").first()).toHaveCSS("opacity", "0");

      await act(page);
      await expect(waiting).toBeHidden();
      await page.clock.resume();
      await expect(playableMonkeys(page)).toHaveCount(6);
      await expect(hand(page).locator(".tile-posed").first()).toHaveCSS("opacity", "1");
      expect((await drawnHands(page))[0]).toBe(rolled);
    });
  }
});

test("a monkey carried to the mat is played, and its blossom counts at once", async ({
  page,
  server,
}) => {
  const plays = [
    { seat: 1, play: "b2" },
    { seat: 2, play: "b1" },
  ] as const;
  const table = await openTable(server, position(1, ...plays), people);
  await table.sit(page);
  await awaitTurn(page);
  const [mat, winner] = [page.locator(".centre"), button(page, "Brown monkey, upside-down")];

  await carry(page, button(page, "White monkey, standing"), mat);
  await carry(page, winner, page.getByRole("heading", { level: 1 }));
  await expect(winner).toHaveAttribute("aria-pressed", "true");
  await expect(winner.locator(".tile")).toHaveCSS("transform", "none");
  expect((await table.state(0)).table?.trick).toHaveLength(2);
  await checkScreen(page);

  const whileTheTrickRests = page.waitForFunction(
    () =>
      document.querySelector(".piece-won") &&
      document.querySelector('[data-seat="0"] .plate-tricks')?.textContent,
  );
  await carry(page, winner, mat);
  expect(await (await whileTheTrickRests).jsonValue()).toBe("1");
  await expect(hand(page).getByRole("button")).toHaveCount(5);
  expect((await table.state(0)).table?.tricks[0]?.plays[2]?.monkey).toBe("b4");
});

test("the first monkey has a ring for a keyboard, and none for a finger", async ({
  page,
  newDevice,
}) => {
  const finger = await newDevice();
  for (const [device, ring] of [
    [page, "solid"],
    [finger, "none"],
  ] as const) {
    await device.goto("/");
    const start = button(device, "Play now");
    await (device === page ? start.press("Enter") : start.click());
    await expect(hand(device).locator(":focus")).toHaveCSS("outline-style", ring);
  }
});
