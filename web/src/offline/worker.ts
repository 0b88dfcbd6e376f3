/** The worker's entry: the service, compiled to WebAssembly, with IndexedDB for a disk. */

import loadEngine from "#engine";
import { Driver } from "./driver";
import type { ToWorker, WorkerRole } from "./protocol";
import { openDatabase, Saves } from "./saves";

const keepsGames = (self.name as WorkerRole) === "games";
const otherTabs = new BroadcastChannel("sambiki.saves");

async function start(): Promise<Driver> {
  const saves = new Saves(async () => (keepsGames ? openDatabase() : null));
  return new Driver(await loadEngine(), saves, {
    post: (message) => postMessage(message),
    saved: () => otherTabs.postMessage(null),
    retry: refresh,
  });
}

const started = start();

/** A failure reaches the page as the worker's error event, and the page starts a new worker. */
function drive(action: (driver: Driver) => Promise<void>): void {
  started.then(action).catch(reportError);
}

function refresh(): void {
  drive((driver) => driver.refresh());
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  drive((driver) => driver.receive(data));
});
if (keepsGames) otherTabs.onmessage = refresh;
