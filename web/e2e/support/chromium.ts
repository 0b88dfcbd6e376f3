import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** Leads to loopback, yet is not a secure context: it stands for a machine on a home network. */
export const HOME_NETWORK_HOST = "family-pc.test";

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/** The system's Chromium, kept from calling anything but the server under test. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`,
    ],
  };
}
