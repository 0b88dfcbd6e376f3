/** Old browsers and forgetful ones, as far as Chromium can be made to act like them. */

import type { Page } from "@playwright/test";
import { actAsOldestIPhone } from "./support/floor.ts";
import {
  awaitTurn,
  button,
  checkScreen,
  ending,
  expect,
  playGame,
  playTurn,
  type Server,
  seatedRoom,
  sitAt,
  test,
} from "./support/index.ts";
import { test as offline } from "./support/site.ts";

const boxes = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("with only what iOS 15 has, the table and the map are the same, and a game plays", async ({
  page,
  server,
  newDevice,
}) => {
  const [old, modern] = [page, await newDevice()];
  await actAsOldestIPhone(old);
  const room = await seatedRoom(server, ["Ana"], { seats: ["human", "beginner", "beginner"] });
  for (const phone of [old, modern]) {
    await sitAt(phone, room, 0);
    await awaitTurn(phone);
  }
  expect(await old.evaluate(() => ["timeout" in AbortSignal, "with" in []])).toEqual([
    false,
    false,
  ]);
  const slots = await boxes(old, ".slot");
  expect(slots).toEqual(await boxes(modern, ".slot"));
  expect(slots[0].width).toBeGreaterThan(60);
  await modern.close();

  await button(old, "Hint").click();
  await expect(old.locator(".prompt")).toContainText("%");
  await playGame(old);
  await old.goto("/#/campaign");
  await expect(old.locator(".map-region").first()).toHaveCSS(
    "background-color",
    "rgb(194, 226, 147)",
  );
});

test("below the floor, the page says which browser is needed", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "HTMLDialogElement"));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByText(/too old.*iOS 15\.4, Chrome or Edge 108/)).toBeVisible();
  await expect(page.getByText("antigo demais")).toBeVisible();
  await expect(button(page, "Play now")).toHaveCount(0);
  await checkScreen(page);
});

offline("without the engine's WebAssembly, the static site says so", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(page.getByText(/needs Safari or iOS 16\.4/)).toBeVisible();
});

test("the first save asks the browser to keep the site's storage", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked);
  await page.addInitScript("navigator.storage.persist = () => window.persist()");
  await page.goto("/");
  await button(page, "Play now").waitFor();
  expect(asked).toBe(0);
  await button(page, "Play now").click();
  await playTurn(page);
  expect(asked).toBe(1);
});

async function noteWin(page: Page, server: Server): Promise<void> {
  const saved = await page.evaluate(() => localStorage.getItem("sambiki.groups.v1"));
  const [{ id, secret }] = JSON.parse(saved ?? "");
  const win = { key: "a", mode: "sequence", scenario: 1, won: true, bananas_spent: 0 };
  await server.api(`/api/groups/${id}/games`, win, secret);
}

test("a group with progress offers its link, which brings it back to an emptied browser", async ({
  page,
  server,
  newDevice,
}) => {
  const offer = button(page, "Keep it safe");
  await page.goto("/#/campaign");
  await page.locator(".map").waitFor();
  await expect(offer).toHaveCount(0);
  await noteWin(page, server);
  await page.reload();
  await offer.click();
  await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
  await checkScreen(page);
  const link = await page.getByLabel("Link for another device").inputValue();
  await button(page, "Done").click();
  await expect(offer).toHaveCount(0);

  const emptied = await newDevice();
  await emptied.goto("/#/groups");
  await emptied.getByLabel("Group’s link").fill(link.slice(0, link.lastIndexOf("/")));
  await button(emptied, "Open the group").click();
  await expect(emptied.getByText("not a group’s link")).toBeVisible();
  await emptied.getByLabel("Group’s link").fill(link);
  await button(emptied, "Open the group").click();
  await expect(emptied.getByText(/^Next: .*\(2 of/)).toBeVisible();
});

offline.describe("a dropped IndexedDB connection", () => {
  offline.use({ serviceWorkers: "block" });

  // Only the worker opens IndexedDB, and no script of the test's runs there otherwise.
  const dropOnCue = `{
    const { open } = IDBFactory.prototype, opened = [];
    IDBFactory.prototype.open = function (...args) {
      return opened[opened.length] = open.apply(this, args);
    };
    new BroadcastChannel("drop").onmessage = ({ data: untilReload, target }) => {
      for (const request of opened) request.result.close();
      if (untilReload) IDBFactory.prototype.open = () => { throw new DOMException("", "UnknownError"); };
      target.postMessage("dropped");
    };
  }`;

  for (const untilReload of [false, true]) {
    const title = untilReload ? "that only a reload mends, as in WebKit" : "that opens again";
    offline(`${title}, loses no game`, async ({ page, host }) => {
      host.edit = (file, content) =>
        /^assets\/worker-/.test(file) ? dropOnCue + content : content;
      await page.goto("./");
      await button(page, "Play now").click();
      await playTurn(page);
      await awaitTurn(page);
      const reloaded = untilReload && page.waitForEvent("load");
      await page.evaluate((cue) => {
        const channel = new BroadcastChannel("drop");
        channel.postMessage(cue);
        return new Promise((dropped) => channel.addEventListener("message", dropped));
      }, untilReload);
      await page.locator('.board-dock .hand button:not([aria-disabled="true"])').first().click();
      await button(page, "Play monkey").click();
      await reloaded;
      await expect(page.locator(".board-dock .hand button")).toHaveCount(4);
      await playGame(page);
      await expect(page.getByText("cannot save")).toBeHidden();
      await page.reload();
      await expect(ending(page)).toBeVisible();
    });
  }
});
