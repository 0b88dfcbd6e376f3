/** Run by bench/offline, which builds the site first. */

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { installed, SITE_FOLDER, test } from "../e2e/support/site.ts";
import { slowedDown, timeLoopInWorker } from "./slow-down.ts";
import { timeGame } from "./timed-game.ts";

const SLOWDOWN = 4;

test.use({ settings: {} });

const siteFiles = () =>
  readdirSync(SITE_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(SITE_FOLDER, join(entry.parentPath, entry.name)));

const gzippedKilobytes = (files: Iterable<string>) =>
  [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(SITE_FOLDER, file))).length,
    0,
  ) / 1000;

function report(what: string, value: number, unit: string, target: number): void {
  console.log(`${what}: ${value.toFixed(0)} ${unit} (target: under ${target})`);
  expect.soft(value, what).toBeLessThan(target);
}

test.describe(() => {
  // The service worker's downloads go on behind the first screen, and are the second figure.
  test.use({ serviceWorkers: "block" });

  test("download sizes", async ({ page, host }) => {
    const fetched = new Set<string>();
    host.edit = (file, content) => {
      fetched.add(file);
      return content;
    };
    await page.goto(host.url, { waitUntil: "networkidle" });
    await expect(page.getByRole("button", { name: "Play now" })).toBeVisible();
    report("First screen, gzip", gzippedKilobytes(fetched), "kB", 150);
    report("Every file of the site, gzip", gzippedKilobytes(siteFiles()), "kB", 1500);
  });
});

for (const fullest of [false, true]) {
  test(`the page during the ${fullest ? "last" : "first"} scenario`, async ({
    page,
    browser,
    host,
  }) => {
    await page.goto(host.url);
    await installed(page);
    await page.reload();
    if (fullest) {
      await page.goto(`${host.url}#/scenarios`);
      await page.locator(".scenario").last().click();
    }
    const start = `${fullest ? "dialog" : ".home"} .button-primary`;
    const { blocks, throws } = await slowedDown(browser, SLOWDOWN, () => timeGame(page, start));
    const slow = await slowedDown(browser, SLOWDOWN, () => timeLoopInWorker(page));
    console.log(
      `A loop in the worker ran ${(slow / (await timeLoopInWorker(page))).toFixed(1)}× slower`,
    );
    console.log(`Tasks over 50 ms: ${blocks.map(Math.round).join(", ") || "none"}`);
    report("Longest block of the page", Math.max(0, ...blocks), "ms", 100);
    console.log(`Frames a second in each throw: ${throws.map(Math.round).join(", ")} (target: 50)`);
    expect(throws).not.toEqual([]);
    expect.soft(Math.min(...throws), "slowest throw").toBeGreaterThanOrEqual(50);
  });
}

/** In the page: plays a scenario on a new worker, and gives the time of each bot's move. */
async function timeBots({ script, scenario }: { script: string; scenario: number }) {
  const worker = new Worker(script, { type: "module", name: "games" });
  const waiting = new Map<number, (body: string) => void>();
  worker.onmessage = ({ data }) => waiting.get(data.id)?.(data.body);
  function send(message: object, hear: (body: string) => void) {
    waiting.set(waiting.size, hear);
    worker.postMessage({ token: "", ...message, id: waiting.size - 1 });
  }
  const post = (path: string, body: object, token = "") =>
    new Promise<Record<string, string>>((resolve) => {
      const request = { kind: "request", method: "POST", path, token, body: JSON.stringify(body) };
      send(request, (text) => resolve(JSON.parse(text)));
    });

  // A bot leads, so that its first move is also its hardest.
  const seats = ["partner", "partner", "human"];
  const room = `/api/rooms/${(await post("/api/rooms", { scenario, seats })).code}`;
  const times: number[] = [];
  let botBegan: number | null = null;
  let token: string | undefined;
  await new Promise<void>((resolve) => {
    send({ kind: "watch", path: `${room}/socket` }, async (text) => {
      const { phase, table } = JSON.parse(text);
      if (botBegan !== null) times.push(performance.now() - botBegan);
      botBegan = phase === "playing" && table.to_move !== 2 ? performance.now() : null;
      if (phase === "lobby") token = (await post(`${room}/seats`, { name: "Ana" })).token;
      else if (phase === "over") resolve();
      else if (botBegan === null) {
        send({ kind: "request", method: "GET", path: room, token, body: "" }, (own) => {
          const { turn, legal } = JSON.parse(own);
          post(`${room}/moves`, { turn, move: legal[0] }, token);
        });
      }
    });
  });
  worker.terminate();
  return times;
}

test("partner's moves", async ({ page, browser, host }) => {
  const script = `./${siteFiles().find((file) => file.startsWith("assets/worker-"))}`;
  const campaign = readdirSync(join(SITE_FOLDER, "../../scenarios")).filter((file) =>
    /^\d/.test(file),
  );
  const scenarios =
    process.env.SCENARIOS?.split(",").map(Number) ?? campaign.map((_, at) => at + 1);
  await page.goto(host.url);
  await installed(page);

  const all: number[] = [];
  for (const scenario of scenarios) {
    const measure = () => page.evaluate(timeBots, { script, scenario });
    const times = await slowedDown(browser, SLOWDOWN, measure);
    console.log(`Scenario ${scenario}: slowest move ${Math.max(...times).toFixed(0)} ms`);
    all.push(...times);
  }
  all.sort((a, b) => a - b);
  console.log(`${all.length} moves, median ${all[all.length >> 1]?.toFixed(0)} ms`);
  report("Slowest bot's move", Math.max(...all), "ms", 1500);
});
