/** Whole games in Firefox and in WebKit. Every other spec runs in Chromium. */

import { test as base, expect } from "@playwright/test";
import { openFirefox, openWebKit, type Tab } from "./support/engines.ts";
import { Server } from "./support/index.ts";
import { FileHost } from "./support/site.ts";

const PLAY_NOW = ".home-start .button-primary";
const PLAYABLE = '.board-dock .hand button:not([aria-disabled="true"])';

/** What the player would see. */
const look = (tab: Tab) =>
  tab.run(() => ({
    home: document.querySelector(".home") !== null,
    ending: document.querySelector(".end h2")?.textContent ?? null,
    turn: document.querySelector(".prompt-urgent") && document.querySelector("main")?.dataset.turn,
    held: document.querySelectorAll(".board-dock .hand button").length,
    trouble:
      document.querySelector('.app-banner, .connection p, [role="alert"]')?.textContent ?? null,
  }));

/** WebKit paints without a graphics processor here, which leaves little for the bots. */
const until = (tab: Tab) => expect.poll(() => look(tab), { intervals: [100], timeout: 90_000 });

async function presetHome(tab: Tab): Promise<void> {
  await tab.run(() => {
    const settings = { language: "en", pace: "lightning", sound: "off", forced: "ask" };
    localStorage.setItem("sambiki.settings.v1", JSON.stringify(settings));
    localStorage.setItem("sambiki.lesson.v1", JSON.stringify({ ended: "finished" }));
  });
  await tab.reload();
  await until(tab).toMatchObject({ home: true });
}

/** Plays the first scenario, in which a turn is always a monkey, from `most` in hand to `least`. */
async function play(tab: Tab, most: number, least: number): Promise<void> {
  for (let held = most; held > least; held -= 1) {
    await until(tab).toMatchObject({ held, turn: expect.any(String), trouble: null });
    await tab.press(PLAYABLE);
    await tab.press(".controls-confirm");
  }
  const ending = least === 0 ? expect.stringMatching(/^You (won|lost)/) : null;
  await until(tab).toMatchObject({ held: least, ending, trouble: null });
}

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  const test = base.extend<{ tab: Tab }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    tab: async ({}, use, info) => {
      const tab = await open();
      try {
        await use(tab);
        const body = Buffer.from(await tab.screenshot());
        await info.attach("the end", { body, contentType: "image/png" });
      } finally {
        await tab.close();
      }
    },
  });

  test(`${engine} plays a served game, across a restart of the server`, async ({ tab }) => {
    const server = await Server.create();
    try {
      await server.start();
      await tab.open(server.url);
      await presetHome(tab);
      await tab.press(PLAY_NOW);
      await play(tab, 6, 3);
      await server.stop();
      await until(tab).toMatchObject({ trouble: expect.stringContaining("No connection") });
      await server.start();
      await play(tab, 3, 0);
    } finally {
      await server.dispose();
    }
  });

  test(`${engine} plays offline, across a reload with the host gone`, async ({ tab }) => {
    const host = await FileHost.start();
    try {
      await tab.open(host.url);
      // A reload during the installation would look like an update, and bring a second reload.
      await expect
        .poll(() => tab.run(() => Boolean(navigator.serviceWorker.controller)))
        .toBe(true);
      await presetHome(tab);
      await tab.press(PLAY_NOW);
      await play(tab, 6, 3);
    } finally {
      host.stop();
    }
    await tab.reload();
    await play(tab, 3, 0);
  });
}
