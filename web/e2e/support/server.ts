import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

export const SAMBIKI = resolve(
  process.env.SAMBIKI_BIN ?? join(import.meta.dirname, "../../../build/sambiki"),
);

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The real `sambiki serve` on loopback, with a data folder of its own. */
export class Server {
  readonly port: number;
  readonly data: string;
  readonly url: string;
  /** Further flags for the next start. */
  flags: string[] = [];
  /** All that it has written, across restarts. */
  log = "";
  #process: ChildProcess | undefined;

  private constructor(port: number, data: string) {
    this.port = port;
    this.data = data;
    this.url = `http://127.0.0.1:${port}/`;
  }

  static async create(): Promise<Server> {
    return new Server(await freePort(), await mkdtemp(join(tmpdir(), "sambiki-e2e-")));
  }

  async start(): Promise<void> {
    const args = ["serve", "--port", `${this.port}`, "--data", this.data, ...this.flags];
    const child = spawn(SAMBIKI, args, { stdio: ["ignore", "pipe", "pipe"] });
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        this.log += text;
      });
    }
    await once(child, "spawn");
    this.#process = child;
    while (!(await this.#healthy())) {
      if (!this.#running()) throw new Error(`The server did not start:\n${this.log}`);
      await delay(25);
    }
  }

  /** Kills it without warning unless told otherwise, since nothing acknowledged may be lost. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (!this.#process || !this.#running()) return;
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop();
    await rm(this.data, { recursive: true, force: true });
  }

  /** Calls a route as an outside program would: by default a POST if there is a body. */
  async api<T>(path: string, body?: unknown, token?: string, method?: string): Promise<T> {
    const response = await fetch(new URL(path, this.url), {
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
      ...(method && { method }),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as T;
  }

  #running(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  #healthy(): Promise<boolean> {
    return fetch(`${this.url}health`).then(
      (response) => response.ok,
      () => false,
    );
  }
}
