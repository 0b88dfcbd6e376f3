import type { Page } from "@playwright/test";
import type { ListedScenario, RoomState, Seat } from "../src/transport/index.ts";
import { firstTurns, LONG_NAMES, openGallery } from "./support/gallery.ts";
import {
  button,
  checkScreen,
  expect,
  playOn,
  type Server,
  seatedRoom,
  sitAt,
  test,
} from "./support/index.ts";
import { layoutFaults } from "./support/layout.ts";

const PHONES = ["320×568", "390×664"];
const EVERY_SHAPE = [...PHONES, "568×320", "844×390", "768×1024", "1024×600", "1920×1080"];

test.use({ settings: { pace: "lightning", sound: "off", throwing: "auto" } });

const ownTurn = (page: Page) =>
  page.locator(".board:not(.board-arriving) .prompt-urgent").waitFor();

/** Seats the page at its first turn, or its first of `phase`, with two partners who have long names. */
async function sitDown(page: Page, server: Server, scenario: number, first: Seat, phase?: string) {
  const room = await seatedRoom(server, LONG_NAMES, { scenario, first });
  await playOn(
    server,
    room,
    ({ table }) => table?.to_move === 0 && (!phase || table.phase === phase),
  );
  await sitAt(page, room, 0);
  await ownTurn(page);
}

async function askHint(page: Page) {
  await page.locator(".controls-row button").first().click();
  await expect(page.locator(".prompt")).toContainText("%");
}

/** Each place's first turn; after a pass or a draft its first play too; and the draft with every card. */
function worthALook(turns: RoomState[]): RoomState[] {
  const firstOf = (seat: number, ...phases: string[]) =>
    turns.find((turn) => turn.seat === seat && phases.includes(turn.table?.phase ?? ""));
  const opening = [0, 1, 2].flatMap((seat) => [
    firstOf(seat, "pass", "draft"),
    firstOf(seat, "bid", "talk", "play"),
  ]);
  return [...new Set([...opening, firstOf(0, "draft")])].filter((turn) => turn !== undefined);
}

test("every scenario fits a small phone in each place, with a tip", async ({ page, server }) => {
  // With one idea left to learn, a scenario that has no rule of its own has a tip as well.
  const known = ["trick", "team", "follow", "roll", "tie", "hint"];
  await page.addInitScript(
    (ids) => localStorage.setItem("sambiki.learnt.v1", JSON.stringify(ids)),
    known,
  );
  const show = await openGallery(page, server);
  const screens = [...PHONES];
  for (const { number } of await server.api<ListedScenario[]>("/api/scenarios")) {
    for (const turn of worthALook(await firstTurns(server, { scenario: number }))) {
      await show(turn);
      const what = `Scenario ${number}, seat ${turn.seat}, ${turn.table?.phase}`;
      // Each table starts at the size that the last one ended in.
      expect.soft(await layoutFaults(page, screens.reverse()), what).toEqual([]);
      expect.soft(await page.locator(".board-note > *").count(), what).toBe(1);
    }
  }
});

for (const locale of ["pt-BR", "es"]) {
  test.describe(`in ${locale}, whose words are longer`, () => {
    test.use({ locale });

    test("the fullest tables fit every screen, with each tip and a hint", async ({
      page,
      server,
    }) => {
      const fits = async (screens: string[], what: string) =>
        expect.soft(await layoutFaults(page, screens), what).toEqual([]);
      await page.goto("/#/lesson");
      await ownTurn(page);
      await fits(EVERY_SHAPE, "The lesson");
      for (const [scenario, first, phase] of [
        [25, 1, "play"],
        [22, 2, "talk"],
        [15, 0, "bid"],
      ] as const) {
        await sitDown(page, server, scenario, first, phase);
        await fits(EVERY_SHAPE, `Scenario ${scenario}`);
        const dismiss = page.locator(".tip-buttons button").last();
        while (await dismiss.isVisible()) {
          await fits(["320×568", "568×320"], await page.locator(".tip p").innerText());
          await dismiss.click();
        }
        await askHint(page);
        await fits(EVERY_SHAPE, await page.locator(".prompt").innerText());
      }
    });
  });
}

test("a goal or a seat gives its sentences on a tap", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, server, 22, 1);
  await expect(page.locator(".goal-picture")).toHaveText(["= 2", "1 or 2"]);
  await button(page, "About goal 2").click();
  await expect(page.getByRole("dialog").getByText(/must collect 1 or 2 monkeys/)).toBeInViewport();
  await checkScreen(page);
  await page.keyboard.press("Escape");
  await button(page, "About the first player").click();
  await expect(page.getByRole("dialog", { name: "Maximiliano" })).toContainText(
    /leads round 1.*cannot see their own poses/,
  );
});

test("every briefing fits a small phone, and a rule's picture gives its sentence", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/#/scenarios");
  const entries = page.locator(".scenario");
  await entries.first().waitFor();
  const overflow = () =>
    page.locator(".dialog-body").evaluate((body) => body.scrollHeight - body.clientHeight);
  for (const [index, entry] of (await entries.all()).entries()) {
    await entry.click();
    expect.soft(await overflow(), `Scenario ${index + 1}`).toBe(0);
    if (index + 1 === 22) {
      await button(page, "Can’t see").click();
      await expect(page.getByRole("dialog")).toContainText("cannot see their own poses");
      expect(await overflow()).toBe(0);
    }
    await button(page, "Close").click();
  }
});
