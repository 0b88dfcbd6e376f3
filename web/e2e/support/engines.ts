/** The system's Firefox and WebKit, behind the little that both can be asked to do. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findProgram } from "./programs.ts";
import { freePort } from "./server.ts";

export interface Tab {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs `script` in the page. It may use nothing from around it, and gives JSON. */
  run<T>(script: () => T): Promise<T>;
  /** A real press on the first element that matches. */
  press(selector: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

const SIZE = { width: 500, height: 900 };

/** Nothing but the server under test is called: no name resolves, and no service starts. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

export async function openFirefox(): Promise<Tab> {
  // Playwright drives only its own patched Firefox.
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: QUIET_FIREFOX,
    defaultViewport: SIZE,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    press: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Asks a WebDriver, which is all that an ordinary WebKit speaks. */
async function command<T>(url: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

export async function openWebKit(): Promise<Tab> {
  const home = await mkdtemp(join(tmpdir(), "sambiki-webkit-"));
  const port = await freePort();
  // WebKitGTK has no headless mode, so it gets a screen of its own.
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1100x24 -nolisten tcp"];
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const driver: ChildProcess = spawn("xvfb-run", [...screen, program, `--port=${port}`], {
    // Its own process group, so that the screen and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  async function close() {
    process.kill(-Number(driver.pid));
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const root = `http://127.0.0.1:${port}`;
    await expect(() => command(`${root}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await command<{ sessionId: string }>(`${root}/session`, {
      capabilities: {},
    });
    const ask = <T>(path: string, body?: object) =>
      command<T>(`${root}/session/${sessionId}/${path}`, body);
    await ask("window/rect", SIZE);
    return {
      open: (url) => ask("url", { url }),
      reload: () => ask("refresh", {}),
      run: (script) => ask("execute/sync", { script: `return (${script})()`, args: [] }),
      async press(value) {
        const found = await ask<object>("element", { using: "css selector", value });
        await ask(`element/${Object.values(found)[0]}/click`, {});
      },
      screenshot: async () => Buffer.from(await ask<string>("screenshot"), "base64"),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
