import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base } from "./index.ts";

export const SITE_FOLDER = join(import.meta.dirname, "../../../dist/site");
const SUB_PATH = "/family/games/sambiki/";

/** Without WebAssembly's own type, as on the plainest of hosts. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain file host on loopback, with the static site under a sub-path. */
export class FileHost {
  /** Changes a file on its way out, as publishing a new version would. Null withholds it. */
  edit: (file: string, content: Buffer) => Buffer | string | null = (_, content) => content;
  readonly #server: Server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://host");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const stored = await readFile(join(SITE_FOLDER, file)).catch(() => null);
    const content = stored && pathname.startsWith(SUB_PATH) ? this.edit(file, stored) : null;
    response.writeHead(content === null ? 404 : 200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      // So that nothing but the service worker can supply a file once the host has gone.
      "Cache-Control": "no-store",
    });
    response.end(content);
  });
  url = "";

  static async start(): Promise<FileHost> {
    const host = new FileHost();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${(host.#server.address() as AddressInfo).port}${SUB_PATH}`;
    return host;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** Tests whose `page.goto("./")` leads to the static site, and which have no server. */
export const test = base.extend<{ host: FileHost }>({
  // With the default bots, because they are what asks most of the WebAssembly build.
  settings: { pace: "lightning", sound: "off" },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = await FileHost.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Waits until the service worker holds the whole site and answers for this page. */
export async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
