/** The static site, from a sub-path of a plain file host. scripts/build-site must have run. */

import type { Page } from "@playwright/test";
import { ending, expect, hand, playGame, playTurn } from "./support/index.ts";
import { installed, test } from "./support/site.ts";

const cannotSave = (page: Page) => page.getByText("cannot save anything");
const monkeys = (page: Page) => hand(page).getByRole("button");

async function startGame(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Play now" }).click();
  await expect(monkeys(page)).toHaveCount(6);
}

async function playUntilHolding(page: Page, count: number): Promise<void> {
  while ((await monkeys(page).count()) > count) await playTurn(page);
}

test("installs, and then finishes a game with no network across a reload", async ({
  page,
  context,
  host,
}) => {
  await page.goto("./");
  await installed(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({ display: "standalone", start_url: "./" });

  host.stop();
  await context.setOffline(true);
  await page.reload();
  await startGame(page);
  await playUntilHolding(page, 3);
  await page.reload();
  await expect(monkeys(page)).toHaveCount(3);
  await playGame(page);
  await expect(cannotSave(page)).toBeHidden();
});

test("two tabs share one game, and either may move", async ({ page, context }) => {
  await page.goto("./");
  await startGame(page);
  await playUntilHolding(page, 5);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(monkeys(second)).toHaveCount(5);
  await playUntilHolding(second, 4);
  await expect(monkeys(page)).toHaveCount(4);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("says that it cannot save where storage is forbidden, and plays on", async ({
    page,
    host,
  }) => {
    // Only the worker opens IndexedDB, and no script of the test's runs there otherwise.
    const forbid = `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };`;
    host.edit = (file, content) => (/^assets\/worker-/.test(file) ? forbid + content : content);
    await page.goto("./");
    await startGame(page);
    await expect(cannotSave(page)).toBeVisible();
    await playGame(page);
  });

  test("says that it cannot save when storage is full, and plays on", async ({
    page,
    context,
    host,
  }) => {
    const session = await context.newCDPSession(page);
    await page.goto("./");
    const origin = new URL(host.url).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await startGame(page);
    await expect(cannotSave(page)).toBeVisible();
    await playUntilHolding(page, 4);
  });

  test("says so when the engine cannot be downloaded, and starts on a second try", async ({
    page,
    host,
  }) => {
    host.edit = (file, content) => (file.endsWith(".wasm") ? null : content);
    await page.goto("./");
    await page.getByRole("button", { name: "Play now" }).click();
    await expect(page.getByText("The game stopped working")).toBeVisible();
    host.edit = (_, content) => content;
    await startGame(page);
  });
});

test("an update waits for the game to end, and keeps its saves", async ({ page, host }) => {
  await page.goto("./");
  await installed(page);
  await startGame(page);
  const table = page.url();

  const newVersion = page.locator("html[data-version=next]");
  host.edit = (file, content) => {
    if (file === "index.html") return `${content}`.replace("<html", "<html data-version=next");
    return file === "sw.js" ? `${content}`.replaceAll(/(?<=revision:["`])/g, "next") : content;
  };
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);

  await playGame(page);
  await expect(newVersion).toHaveCount(0);
  await page.goto("./#/");
  await expect(newVersion).toHaveCount(1);
  await page.goto(table);
  await expect(ending(page)).toBeVisible();
});
