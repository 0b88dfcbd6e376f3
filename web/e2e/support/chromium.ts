import type { LaunchOptions } from "@playwright/test";
import { findProgram } from "./programs.ts";

/** Leads to loopback, yet is not a secure context: it stands for a machine on a home network. */
export const HOME_NETWORK_HOST = "family-pc.test";

/** The system's Chromium, kept from calling anything but the server under test. */
export function launchOptions(): LaunchOptions {
  return {
    // The shell has no windows or toolbars to draw, which saves a third of the time.
    executablePath: findProgram(
      "CHROMIUM",
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
    ),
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
