import type { Page } from "@playwright/test";
import {
  button,
  checkScreen,
  ending,
  expect,
  HOME_NETWORK_HOST,
  hand,
  heldRoom,
  playGame,
  playOn,
  playTurn,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";
import { expectOnlyTheView, recordReceived } from "./support/received.ts";

async function sitDown(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
}

test("three phones and a television finish a game, and each gets only its view", async ({
  page,
  server,
  newDevice,
}) => {
  const room = await seatedRoom(server, []);
  const [bia, caio, tv] = [await newDevice(), await newDevice(), await newDevice()];
  const players = [page, bia, caio];
  const received = [...players, tv].map(recordReceived);

  const names = ["<b>Ana</b>", "さる", "🐒"];
  await tv.goto(`/#/watch/${room.code}`);
  for (const [seat, player] of players.entries()) {
    await player.goto(`/#/room/${room.code}`);
    await sitDown(player, names[seat] as string);
    await expect(tv.getByText(names[seat] as string, { exact: true }).first()).toBeVisible();
    room.tokens[seat] = (await heldRoom(player)).tokens[seat] as string;
  }
  for (const player of players) await playTurn(player);

  await test.step("one loses Wi-Fi and comes back", async () => {
    await caio.context().setOffline(true);
    await expect(caio.getByText("No connection")).toBeVisible();
    await expect(bia.getByText("🐒 is away.")).toBeVisible();
    await caio.context().setOffline(false);
    await expect(caio.getByText("No connection")).toBeHidden();
    await expect(bia.getByText("🐒 is away.")).toBeHidden();
  });

  await test.step("the server is killed and started again", async () => {
    const before = await hand(bia).innerHTML();
    await server.stop();
    await expect(bia.getByText("No connection")).toBeVisible();
    await server.start();
    for (const player of players) await expect(player.getByText("No connection")).toBeHidden();
    expect(await hand(bia).innerHTML()).toBe(before);
  });

  await Promise.all(players.map(playGame));
  await expect(tv.getByRole("heading", { name: /^The team (won|lost)/ })).toBeVisible();

  const { record } = await stateOf(server, room);
  if (!record) throw new Error("The game has no record.");
  for (const [index, texts] of received.entries()) {
    expect(expectOnlyTheView(texts, record, index < 3 ? index : null)).toBeGreaterThan(10);
    const foreign = room.tokens.filter((_, seat) => seat !== index);
    expect(foreign.filter((token) => texts.join().includes(token))).toEqual([]);
  }
});

test("a host invites a phone on the home network, and they play on for their group", async ({
  page,
  server,
  newDevice,
}) => {
  const address = `http://${HOME_NETWORK_HOST}:${server.port}/`;
  server.flags = ["--public-url", address];
  await server.restart();

  await page.goto("/");
  await page.getByRole("link", { name: "Play together" }).click();
  await page.getByLabel("Your name").fill("João");
  await page.getByLabel("For points").check();
  await checkScreen(page);
  await button(page, "Open a room").click();
  await expect(page.getByRole("img", { name: "QR code of the invitation" })).toBeVisible();
  const room = await heldRoom(page);
  const link = `${address}#/room/${room.code}`;
  await expect(page.getByLabel("Invitation link")).toHaveValue(link);
  await checkScreen(page);

  const phone = await newDevice();
  await phone.goto(`${address}#/join`);
  expect(await phone.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await phone.getByLabel("Room code").fill("AEIOUA");
  await button(phone, "Join").click();
  await expect(phone.getByText("There is no room with that code.")).toBeVisible();
  await checkScreen(phone);
  await phone.getByLabel("Room code").fill(` ${room.code.toLowerCase().replace(/.../, "$&-")} `);
  await button(phone, "Join").click();
  await expect(phone.getByRole("list", { name: "Players" })).toContainText("João");
  await checkScreen(phone);
  await sitDown(phone, "Bia");

  await test.step("the link copies without a secure context", async () => {
    await button(phone, "Copy").click();
    await expect(button(phone, "Copied")).toBeVisible();
    await button(phone, "Share this device").click();
    await phone.getByLabel("The other player’s name").press("ControlOrMeta+V");
    await expect(phone.getByLabel("The other player’s name")).toHaveValue(link.slice(0, 40));
    await button(phone, "Close").click();
  });

  await expect(button(phone, "Give to a bot")).toBeHidden();
  await button(page, "Give to a bot").click();
  room.tokens[1] = (await heldRoom(phone)).tokens[1] as string;
  await expect(hand(phone)).toBeVisible();
  await playOn(server, room, ({ table }) => table?.to_move === 1);
  await playTurn(phone);
  const { result } = await playOn(server, room);

  const onward = /^(Next scenario|Play again)$/;
  await page.getByRole("button", { name: onward }).click();
  await expect(page.getByText("Waiting for Bia")).toBeVisible();
  await expect(phone.getByText("Ready", { exact: true })).toBeVisible();
  await phone.getByRole("button", { name: onward }).click();
  for (const player of [page, phone]) await expect(ending(player)).toBeHidden();
  expect(await stateOf(server, room)).toMatchObject({
    game: 2,
    number: result === "won" ? 2 : 1,
    names: ["João", "Bia", "beginner"],
    group: { mode: "points", points: result === "won" ? 7 : 2 },
  });
});

test("a server that only this machine reaches offers no link to localhost", async ({
  page,
  server,
}) => {
  await sitAt(page, await seatedRoom(server, ["Ana"]), 0);
  await expect(page.getByText("Only this computer can reach the game")).toBeVisible();
  await expect(page.getByLabel("Invitation link")).toBeHidden();
});
