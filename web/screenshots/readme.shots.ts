import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  awaitTurn,
  button,
  expect,
  playableMonkeys,
  playOn,
  type Server,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "../e2e/support/index.ts";
import type { RoomState } from "../src/transport/wire.ts";

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  const file = join(import.meta.dirname, "../../docs/images", `${name}.png`);
  execFileSync("pngquant", ["--force", "--strip", "--output", file, "-"], {
    input: await page.screenshot(),
  });
}

/** A trick that may be trumped, and a table that shows off all three furs and all four poses. */
function isPhotogenic({ table }: RoomState): boolean {
  const trick = table?.trick.map((play) => play.monkey) ?? [];
  const monkeys = [...trick, ...(table?.seats[0].hand ?? [])];
  const poses = new Set(monkeys.map((monkey) => monkey[1]));
  const mayTrump = table?.options.some(({ move }) => "play" in move && move.banana);
  const furs = new Set(monkeys.map((monkey) => monkey[0]));
  const varied = poses.size === 4 && furs.size === 3 && new Set(trick).size === 2;
  return Boolean(mayTrump) && varied && !table?.doomed;
}

/** Deals the quick game again and again, until the player's third turn is worth a picture. */
async function findPosition(page: Page, server: Server): Promise<void> {
  for (;;) {
    const room = await seatedRoom(server, ["You"], {
      seats: ["human", "beginner", "beginner"],
      scenario: 5,
      first: 1,
    });
    await playOn(server, room, ({ table }) => table?.round === 3 && table.to_move === 0);
    if (!isPhotogenic(await stateOf(server, room, 0))) continue;
    await sitAt(page, room, 0);
    break;
  }
  await awaitTurn(page);
  for (const tip of ["Skip", "Got it"]) {
    while (await button(page, tip).isVisible()) await button(page, tip).click();
  }
  await playableMonkeys(page).last().click();
  await button(page, "Trump").click();
}

test.use({ deviceScaleFactor: 1.5, viewport: { width: 390, height: 780 } });

test("the pictures of the README", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "Play now").waitFor();
  await save(page, "home-phone");

  await page.goto("/#/scorepad");
  for (let wins = 0; wins < 6; wins++) {
    await expect(button(page, "We won")).toBeEnabled();
    const saved = page.waitForResponse(/\/games$/);
    await button(page, "We won").click();
    await saved;
  }
  await page.goto("/#/campaign");
  await page.locator(".map").waitFor();
  await save(page, "map-phone");

  await findPosition(page, server);
  await save(page, "table-phone");
  await page.setViewportSize({ width: 1200, height: 780 });
  await save(page, "table-desktop");

  await page.setViewportSize({ width: 390, height: 780 });
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: "Português" }).check();
  await button(page, "Fechar").click();
  await button(page, "Ajustes").blur();
  await save(page, "table-phone-dark");
});
