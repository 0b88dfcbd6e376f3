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
import { groupWithChapters, openMap } from "./support/journey.ts";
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
    }
  }
});

/** A scenario, its first player and a phase. Each language takes half, to save time. */
const FULLEST: Record<string, [number, Seat, string][]> = {
  "pt-BR": [
    [25, 1, "play"],
    [45, 2, "talk"],
  ],
  es: [
    [22, 2, "talk"],
    [15, 0, "bid"],
    [50, 0, "draft"],
  ],
};

for (const [locale, tables] of Object.entries(FULLEST)) {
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
      for (const [scenario, first, phase] of tables) {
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
  await page.locator(".scenario").first().waitFor();
  // In the page, as two presses from outside would take a quarter of a second for each.
  const scrolling = await page.evaluate(async () => {
    const found: string[] = [];
    const until = async (selector: string, there: boolean) => {
      while (Boolean(document.querySelector(selector)) !== there)
        await new Promise(requestAnimationFrame);
    };
    for (const [index, entry] of document.querySelectorAll<HTMLElement>(".scenario").entries()) {
      entry.click();
      await until("dialog[open] .briefing", true);
      const body = document.querySelector(".dialog-body") as Element;
      const over = body.scrollHeight - body.clientHeight;
      if (over > 0) found.push(`Scenario ${index + 1}: ${over} px`);
      document.querySelector<HTMLElement>(".dialog-header button")?.click();
      await until("dialog", false);
    }
    return found;
  });
  expect(scrolling).toEqual([]);

  await page.locator(".scenario").nth(21).click();
  await button(page, "Can’t see").click();
  const body = page.locator(".dialog-body");
  await expect(body).toContainText("cannot see their own poses");
  expect(await body.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("the end of a group's game fits a small phone", async ({ page, server }) => {
  const group = await groupWithChapters(server);
  await openMap(page, group);
  const room = await seatedRoom(server, LONG_NAMES, { group });
  await playOn(server, room);
  await sitAt(page, room, 0);
  await button(page, "Keep it safe").waitFor();
  expect(await layoutFaults(page, PHONES)).toEqual([]);
});
