import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { presetSettings } from "./screen.ts";
import { Server } from "./server.ts";

export { HOME_NETWORK_HOST } from "./chromium.ts";
export * from "./play.ts";
export * from "./rooms.ts";
export * from "./screen.ts";
export { SAMBIKI, Server } from "./server.ts";
export { expect };

interface Fixtures {
  /** The page's settings at first. Change them with `test.use({ settings })`. */
  settings: Record<string, string>;
  /** Whether a device is as at its first visit: with the lesson to come, and moves that play themselves. */
  newcomer: boolean;
  /** Started for this test alone; `page.goto("/")` leads to it. */
  server: Server;
  /** Opens a page on another device, which shares nothing with `page`. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** Gives a context the settings, and fails the test if one of its pages throws or breaks the CSP. */
  prepare: (context: BrowserContext) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  settings: [{ pace: "lightning", sound: "off", bots: "beginner" }, { option: true }],
  newcomer: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  server: async ({}, use, info) => {
    const server = await Server.create();
    try {
      await server.start();
      await use(server);
      if (info.status !== info.expectedStatus)
        await info.attach("server log", { body: server.log });
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  prepare: async ({ settings, newcomer }, use) => {
    const faults: string[] = [];
    await use(async (context) => {
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await presetSettings(context, settings, newcomer);
    });
    expect(faults, "faults in the page").toEqual([]);
  },

  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },

  newDevice: async ({ browser, prepare }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
