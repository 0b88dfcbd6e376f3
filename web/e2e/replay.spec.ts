import { readFile } from "node:fs/promises";
import type { RoomState, Scenario } from "../src/transport/index.ts";
import { drawnHands, handsOf } from "./support/hands.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  expect,
  heldRoom,
  PLAIN,
  playOn,
  seatedRoom,
  stateOf,
  test,
} from "./support/index.ts";

/** Each seat knows something different. */
const uneven: Scenario = {
  ...PLAIN,
  table: { blind: ["first"], open_colours: ["second"], box: ["third"] },
};

test("a replay shows each seat exactly what it saw at each step", async ({ page, server }) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"], { scenario: uneven });
  const viewers = [0, 1, 2, undefined];
  const seen: RoomState[][] = [];
  while (seen.at(-1)?.[0]?.phase !== "over") {
    const states = await Promise.all(viewers.map((seat) => stateOf(server, room, seat)));
    seen.push(states);
    await playOn(server, room, ({ turn }) => turn !== states[0]?.turn);
  }
  expect(seen).toHaveLength(19);

  await page.goto(`/#/replay/${seen.at(-1)?.[0]?.game_id}`);
  const slider = page.getByRole("slider", { name: "Step" });
  for (const [index, label] of ["Ana", "Bia", "Caio", "A spectator"].entries()) {
    await page.getByLabel("See it as").selectOption({ label });
    for (const state of seen.map((states) => states[index] as RoomState)) {
      await slider.fill(String(state.view?.events.length));
      expect(await drawnHands(page), `${label} in turn ${state.turn}`).toEqual(handsOf(state));
    }
  }

  await page.getByLabel("See it as").selectOption({ label: "All hands open" });
  await slider.fill("1");
  await button(page, "Next step").click();
  const firstRoll = seen.at(-1)?.[0]?.record?.events[1];
  expect({ roll: await drawnHands(page) }).toEqual(firstRoll);
  await checkScreen(page);
});

test("a game downloads, opens from its file, and branches into practice", async ({
  page,
  server,
}) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"]);
  const { game_id, record } = await playOn(server, room);
  await page.goto(`/#/replay/${game_id}`);
  const saving = page.waitForEvent("download");
  await button(page, "Download the record").click();
  const text = await readFile(await (await saving).path(), "utf8");
  expect(JSON.parse(text)).toEqual(record);

  await page.getByRole("link", { name: "Open a saved game" }).click();
  const open = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
  await open("cut.json", Buffer.from(text.slice(0, 200)));
  await expect(page.getByRole("alert")).toContainText("cut.json could not be opened.");
  await checkScreen(page);
  await open("notepad.json", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));

  await page.getByLabel("See it as").selectOption({ label: "Player 2" });
  await page.getByRole("slider", { name: "Step" }).fill("3");
  const hands = await drawnHands(page);
  await button(page, "Try from here").click();
  await awaitTurn(page);
  expect(await drawnHands(page)).toEqual(hands);
  expect(await stateOf(server, await heldRoom(page), 1)).toMatchObject({
    seat: 1,
    practice: true,
    group: null,
  });
});
