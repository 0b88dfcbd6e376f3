import type { Page } from "@playwright/test";
import {
  button,
  checkScreen,
  expect,
  hand,
  playTurn,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";

const monkeys = (page: Page) => hand(page).getByRole("button");

test("a second tab shows the same seat, and both stay in step", async ({ page, server }) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"]);
  await sitAt(page, room, 0);
  const tab = await page.context().newPage();
  await tab.goto(`/#/room/${room.code}`);
  await playTurn(tab);
  for (const each of [page, tab]) await expect(monkeys(each)).toHaveCount(5);
  await expect.poll(() => hand(page).ariaSnapshot()).toBe(await hand(tab).ariaSnapshot());
});

test("a bot stands in, the player returns on another device, and becomes host", async ({
  page,
  server,
  newDevice,
}) => {
  const room = await seatedRoom(server, ["Ana", "Bia"], {
    seats: ["human", "human", "random"],
    first: 1,
  });
  const [lost, spare] = [await newDevice(), await newDevice()];
  await sitAt(page, room, 0);
  await sitAt(lost, room, 1);

  await button(lost, "React").click();
  await button(lost, "Good luck!").click();
  await expect(page.getByText("Bia: Good luck!")).toBeVisible();
  await lost.close();

  await button(page, "Let a bot stand in").click();
  await expect(page.getByText("Bot standing in")).toBeVisible();
  await expect.poll(async () => (await stateOf(server, room)).table?.to_move).toBe(0);

  await spare.goto(`/#/room/${room.code}`);
  await button(spare, "I am Bia").click();
  await button(page, "No").click();
  await expect(spare.getByText("The host said no.")).toBeVisible();
  await button(spare, "I am Bia").click();
  await expect(spare.getByText("Waiting for Ana")).toBeVisible();
  await spare.reload();
  await expect(spare.getByText("Waiting for Ana")).toBeVisible();
  await expect(hand(spare)).toBeHidden();
  await button(page, "Let them in").click();
  await expect(monkeys(spare)).toHaveCount(5);
  await expect(page.getByText("Bot standing in")).toBeHidden();

  await button(page, "Players").click();
  await checkScreen(page);
  await button(page, "Leave").click();
  await button(page, "Leave for good").click();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(spare.getByText("You are now the host.")).toBeVisible();
});

test("a link to a room that is gone, or to a seat that is not ours, says so", async ({
  page,
  server,
}) => {
  const { code } = await seatedRoom(server, ["Ana"]);
  await page.goto(`/#/seat/${code}/not-a-token`);
  await expect(page.getByRole("alert")).toContainText("That seat is no longer yours.");
  await page.goto("/#/room/AEIOUA");
  await expect(page.getByRole("alert")).toContainText("There is no room with that code.");
});
