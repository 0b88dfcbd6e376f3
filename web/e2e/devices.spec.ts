import type { Page } from "@playwright/test";
import {
  button,
  checkScreen,
  ending,
  expect,
  hand,
  heldRoom,
  playOn,
  type Server,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";

const rowOf = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });
const makeGroup = (server: Server) =>
  server.api<{ id: string; secret: string }>("/api/groups", { name: "Lima" });

/** Lets links be made, which a server on loopback would not offer. */
const asShared = (page: Page, server: Server) =>
  page.route("**/api/server", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, public_url: new URL("/", server.url).href } });
  });

async function sitAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
}

test("changing device moves the seat", async ({ page, server, newDevice }) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"]);
  await asShared(page, server);
  await sitAt(page, room, 0);
  await button(page, "Players").click();
  await button(page, "Change device").click();
  const link = await page.getByLabel("Personal link", { exact: true }).inputValue();

  const next = await newDevice();
  await next.goto(link);
  await expect(hand(next)).toBeVisible();
  await expect(page.getByText("That seat is no longer on this device.")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await next.goto(link);
  await expect(hand(next)).toBeVisible();
});

test("a shared phone takes up a second seat, and stays covered when one leaves", async ({
  page,
  server,
  newDevice,
}) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"], { first: 1 });
  const dead = await newDevice();
  await sitAt(page, room, 0);
  await sitAt(dead, room, 1);
  await expect(hand(dead)).toBeVisible();
  await dead.close();
  await button(page, "Players").click();
  await button(page, "Play it on this device").click();
  await expect(page.getByRole("heading", { name: "Pass to Bia" })).toBeVisible();

  await button(page, "Players").click();
  await rowOf(page, "Ana").getByRole("button", { name: "Leave" }).click();
  await button(page, "Leave for good").click();
  await expect.poll(async () => (await heldRoom(page)).tokens[0]).toBeUndefined();
  await page.reload();
  await button(page, "I am Bia: show my monkeys").waitFor();
  await expect(hand(page)).toHaveCount(0);
  await button(page, "I am Bia: show my monkeys").click();
  await expect(hand(page)).toBeVisible();
});

test("a request for a seat ends, and says why, when its own device returns", async ({
  page,
  server,
  newDevice,
}) => {
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"]);
  const dropped = await newDevice();
  await sitAt(dropped, room, 1);
  await expect(hand(dropped)).toBeVisible();
  await dropped.close();
  await page.goto(`/#/room/${room.code}`);
  await button(page, "I am Bia").click();
  await expect(page.getByText("Waiting for Ana to let you back in")).toBeVisible();

  await stateOf(server, room, 1);
  await expect(page.getByText("Bia is back at the table")).toBeVisible();
});

test("a lost answer and a second browser seat nobody twice", async ({
  page,
  server,
  newDevice,
}) => {
  const room = await seatedRoom(server, ["Ana"]);
  await page.route("**/seats", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.goto(`/#/room/${room.code}`);
  await sitAs(page, "Bia");
  await expect(page.getByRole("heading", { name: "Getting ready" })).toBeVisible();

  const other = await newDevice();
  await other.goto(`/#/room/${room.code}`);
  await sitAs(other, "bia");
  await expect(other.getByRole("alert")).toContainText("Bia already has a seat.");
  expect((await stateOf(server, room)).names).toEqual(["Ana", "Bia", null]);
});

test("the first screen leads back to each table, and sits down at none", async ({
  page,
  server,
}) => {
  const family = await seatedRoom(server, ["Ana", "Bia", "Caio"]);
  await playOn(server, family);
  await sitAt(page, family, 1);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.waitForTimeout(5000);
  expect((await stateOf(server, family)).seats[1].away).toBe(false);

  await page.goto("/#/");
  await button(page, "Play now").click();
  await expect(hand(page)).toBeVisible();
  await expect.poll(async () => (await stateOf(server, family)).seats[1].away).toBe(true);
  await page.goto("/#/");
  await expect(page.getByRole("link", { name: /^Back to your game/ })).toBeVisible();
  await checkScreen(page);
  expect((await stateOf(server, family)).seats[1].away).toBe(true);
  await page.getByRole("link", { name: /Ana, Bia,? and Caio/ }).click();
  await expect(ending(page)).toBeVisible();
});

test("a change of bots reaches a game that is not the latest", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "Play now").click();
  await expect(hand(page)).toBeVisible();
  const campaign = await heldRoom(page);
  await sitAt(page, await seatedRoom(server, ["Ana", "Bia", "Caio"]), 0);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Silly" }).check();
  await page.goto("/#/");
  await button(page, "Play now").click();
  await expect.poll(async () => (await stateOf(server, campaign)).names[2]).toBe("random");
});

test("a guest keeps the group, and nobody plays for it alone unasked", async ({
  page,
  server,
  newDevice,
}) => {
  const group = await makeGroup(server);
  const room = await seatedRoom(server, ["Ana", "Bia", "Caio"], { group });
  await playOn(server, room);
  await asShared(page, server);
  await page.goto(`/#/group-link/${group.id}/${group.secret}`);
  await page.waitForURL(`**/#/group/${group.id}`);
  await sitAt(page, room, 0);
  await button(page, "Share the group").click();
  await checkScreen(page);

  const guest = await newDevice();
  await guest.goto(await page.getByLabel("Link for another device").inputValue());
  await guest.waitForURL(`**/#/group/${group.id}`);
  await guest.goto("/#/");
  await button(guest, "Play now").click();
  await expect(button(guest, "Play for “Lima”")).toBeVisible();
  await checkScreen(guest);
  await button(guest, "Play my own campaign").click();
  await expect(hand(guest)).toBeVisible();
  expect((await stateOf(server, await heldRoom(guest))).group?.name).toBe("On my own");
});

test("a game left halfway is taken up only while its terms are the group's", async ({
  page,
  server,
}) => {
  const group = await makeGroup(server);
  await page.goto(`/#/group-link/${group.id}/${group.secret}`);
  await page.waitForURL(`**/#/group/${group.id}`);
  async function playNow() {
    await page.goto("/#/");
    await button(page, "Play now").click();
    await expect(hand(page)).toBeVisible();
    return page.url();
  }
  const first = await playNow();
  expect(await playNow()).toBe(first);
  await page.request.patch(`/api/groups/${group.id}`, {
    headers: { Authorization: `Bearer ${group.secret}` },
    data: { rolls: { back: 5, standing: 2, side: 2, "upside-down": 1 } },
  });
  expect(await playNow()).not.toBe(first);
});
