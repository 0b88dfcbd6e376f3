/** The built WebAssembly module, and tabs that use it as the page does, all in this process. */

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import loadEngine from "#engine";
import { Driver } from "../src/offline/driver";
import type { WorkerLike } from "../src/offline/line";
import type { WorkerRole } from "../src/offline/protocol";
import { type Database, openDatabase, Saves } from "../src/offline/saves";
import { createTransport } from "../src/offline/transport";
import type { Transport } from "../src/transport/transport";

export const fromRoot = (path: string): string => join(import.meta.dirname, "../..", path);

export const engineModule = await loadEngine({
  wasmBinary: readFileSync(fromRoot("build-wasm/engine.wasm")),
});

let browsers = 0;

/** One browser's storage, and the tabs that share it. */
export class Browser {
  static readonly all: Browser[] = [];
  readonly databaseName = `browser-${++browsers}`;
  /** Turn it off to leave the other tabs unaware of a save, as when they are frozen. */
  tellsOtherTabs = true;
  /** As in WebKit, where only a new page can open the database again. */
  refusesToOpen = false;
  readonly #connections: (Database | null)[] = [];
  readonly #drivers: Promise<Driver>[] = [];

  constructor() {
    Browser.all.push(this);
  }

  /** Their workers do nothing more by themselves. */
  closeTabs(): void {
    this.#drivers.length = 0;
  }

  openTab(): Transport {
    return createTransport((role) => this.#startWorker(role));
  }

  dropConnections(): void {
    for (const connection of this.#connections.splice(0)) connection?.close();
  }

  async #open(): Promise<Database | null> {
    const database = this.refusesToOpen ? null : await openDatabase(this.databaseName);
    this.#connections.push(database);
    return database;
  }

  #startWorker(role: WorkerRole): WorkerLike {
    const worker = {
      onmessage: null as ((event: unknown) => void) | null,
      onerror: null,
      postMessage: (message: never) => driver.then((started) => started.receive(message)),
      terminate() {},
    };
    const start = async () => {
      const open = async () => (role === "games" ? this.#open() : null);
      return new Driver(engineModule, new Saves(open), {
        post: (data) => worker.onmessage?.({ data }),
        saved: () => this.#tellOthers(driver),
        retry: async () => this.#drivers.includes(driver) && (await driver).refresh(),
      });
    };
    const driver: Promise<Driver> = start();
    this.#drivers.push(driver);
    return worker;
  }

  async #tellOthers(writer: Promise<Driver>): Promise<void> {
    if (!this.tellsOtherTabs) return;
    for (const driver of this.#drivers) if (driver !== writer) (await driver).refresh();
  }
}
