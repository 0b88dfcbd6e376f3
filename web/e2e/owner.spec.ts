import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { button, checkScreen, expect, type Server, test } from "./support/index.ts";

const ownerAddress = async (server: Server) =>
  `/#/owner/${(await readFile(join(server.data, "owner.key"), "utf8")).trim()}`;

/** Another loopback address, which answers only while the server listens on all of them. */
const othersReach = (server: Server) =>
  fetch(`http://127.0.0.2:${server.port}/health`).then(
    () => true,
    () => false,
  );

test("only the owner lets phones join, with no restart", async ({ page, server, newDevice }) => {
  const stranger = await newDevice();
  await stranger.goto(`${server.url}#/owner/guess`);
  await expect(stranger.getByText("This is not the owner’s address")).toBeVisible();
  await stranger.getByRole("link", { name: "Home" }).click();
  await expect(button(stranger, "Play now")).toBeVisible();
  await expect(button(stranger, "Let phones join")).toBeHidden();
  expect(await othersReach(server)).toBe(false);

  await page.goto(await ownerAddress(server));
  await expect(page).toHaveURL(/#\/$/);
  await page.reload();
  await button(page, "Let phones join").dblclick();
  await expect(button(page, "Stop letting phones join")).toBeVisible();
  expect(await othersReach(server)).toBe(true);
  const { public_url } = await server.api<{ public_url: string | null }>("api/server");
  await expect(
    public_url
      ? page.getByRole("img", { name: "QR code of the game’s address" })
      : page.getByText("This computer is not on a network"),
  ).toBeVisible();
  await checkScreen(page);

  await button(page, "Stop letting phones join").click();
  await expect(button(page, "Let phones join")).toBeVisible();
  await button(page, "Let phones join").click();
  await expect(button(page, "Stop letting phones join")).toBeVisible();
  await server.restart();
  expect(await othersReach(server)).toBe(false);
  await page.reload();
  await expect(button(page, "Let phones join")).toBeVisible();
});

test("the owner gives a forgotten group back to a phone", async ({ page, server, newDevice }) => {
  server.flags = ["--public-url", server.url];
  await server.restart();
  await server.api("api/groups", { name: "Família Silva" });
  await page.goto(await ownerAddress(server));
  await page.getByRole("link", { name: "This computer" }).click();
  await button(page, "Send to a phone").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await checkScreen(page);

  const phone = await newDevice();
  await phone.goto(link);
  await expect(phone.getByText("Família Silva").first()).toBeVisible();
});
