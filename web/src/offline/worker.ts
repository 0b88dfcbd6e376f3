/** The worker's entry: the service, compiled to WebAssembly, with IndexedDB for a disk. */

import loadEngine from "#engine";
import { Driver } from "./driver";
import type { ToWorker, WorkerRole } from "./protocol";
import { openDatabase, Saves } from "./saves";

const keepsGames = (self.name as WorkerRole) === "games";
const otherTabs = new BroadcastChannel("sambiki.saves");

async function start(): Promise<Driver> {
  const [module, database] = await Promise.all([loadEngine(), keepsGames ? openDatabase() : null]);
  return new Driver(module, new Saves(database), {
    post: (message) => postMessage(message),
    saved: () => otherTabs.postMessage(null),
  });
}

const started = start();

/** A failure reaches the page as the worker's error event, and the page starts a new worker. */
function drive(action: (driver: Driver) => Promise<void>): void {
  started.then(action).catch(reportError);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  drive((driver) => driver.receive(data));
});
if (keepsGames) otherTabs.onmessage = () => drive((driver) => driver.refresh());
