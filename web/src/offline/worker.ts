/** The worker's entry: the service, compiled to WebAssembly, with IndexedDB for a disk. */

import loadEngine from "#engine";
import { Driver } from "./driver";
import type { ToWorker, WorkerRole } from "./protocol";
import { openDatabase, Saves } from "./saves";

const keepsGames = (self.name as WorkerRole) === "games";
const otherTabs = new BroadcastChannel("sambiki.saves");

/**
 * Emscripten's own loader leaves a response unread where the host does not know WebAssembly's type.
 * That keeps the service worker busy, so that no new version can take over from it.
 */
async function engineBytes(): Promise<Uint8Array> {
  const response = await fetch(new URL("../../../build-wasm/engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The engine could not be fetched: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start(): Promise<Driver> {
  const saves = new Saves(async () => (keepsGames ? openDatabase() : null));
  return new Driver(await loadEngine({ wasmBinary: await engineBytes() }), saves, {
    post: (message) => postMessage(message),
    saved: () => otherTabs.postMessage(null),
    retry: refresh,
  });
}

const started = start();
// It may fail before the first message comes.
started.catch(reportError);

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
