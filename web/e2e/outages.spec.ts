/** A line that blocks WebSockets, drops, or hangs. */

import {
  awaitTurn,
  button,
  expect,
  playableMonkeys,
  playGame,
  playTurn,
  seatedRoom,
  sitAt,
  test,
} from "./support/index.ts";

const ALONE = { seats: ["human", "beginner", "beginner"] as [string, string, string] };

test("two people finish a game with WebSockets blocked, and see every monkey played", async ({
  page: ana,
  server,
  newDevice,
}) => {
  const bia = await newDevice();
  // One proxy refuses the upgrade, and another leaves it hanging.
  await ana.routeWebSocket(/./, (socket) => socket.close());
  await bia.routeWebSocket(/./, () => {});
  const room = await seatedRoom(server, ["Ana", "Bia"], { seats: ["human", "human", "beginner"] });
  await sitAt(ana, room, 0);
  await sitAt(bia, room, 1);
  await bia.locator(".board:not(.board-arriving)").waitFor();
  await Promise.all([playGame(ana), playGame(bia)]);
  for (const player of [ana, bia]) {
    await expect(player.getByText("No connection")).toBeHidden();
    await expect(player.getByRole("log").locator("p", { hasText: / plays?: / })).toHaveCount(18);
  }
});

test("“cannot be reached” goes by itself once the line is back", async ({ page, server }) => {
  const unreachable = page.getByText("cannot be reached");
  async function outage(press: string) {
    await server.stop();
    await button(page, press).click();
    await expect(unreachable.first()).toBeVisible();
    await server.start();
    await expect(page.getByText("the connection is back").first()).toBeVisible();
    await expect(unreachable).toHaveCount(0);
  }
  await page.goto("/");
  await button(page, "Play now").waitFor();
  await outage("Play now");
  await button(page, "Play now").click();
  await awaitTurn(page);
  await playableMonkeys(page).first().click();
  await outage("Play monkey");
  await playTurn(page);
});

test("a hint that hangs ends, and can be asked for again", async ({ page, server }) => {
  await page.clock.install();
  await sitAt(page, await seatedRoom(server, ["Ana"], ALONE), 0);
  await awaitTurn(page);
  await page.route("**/hint*", () => {}, { times: 1 });
  await button(page, "Hint").click();
  await expect(button(page, "Hint")).toHaveAttribute("aria-busy");
  await page.clock.fastForward(15_000);
  await expect(page.locator(".prompt")).toContainText(/try again/i);
  await button(page, "Hint").click();
  await expect(page.locator(".prompt")).toContainText("%");
});

test("a screen whose code never arrives says so", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await page.route("**/assets/About-*.js", () => {});
  const asked = page.waitForRequest("**/assets/About-*.js");
  await page.getByRole("link", { name: "About" }).click();
  await asked;
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
