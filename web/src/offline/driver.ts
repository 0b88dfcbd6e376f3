import type { Engine, EngineModule } from "./engine";
import type { FromWorker, ToWorker, WorkerDrop, WorkerRequest, WorkerWatch } from "./protocol";
import type { Outcome, Saves } from "./saves";

export interface DriverOutput {
  post(message: FromWorker): void;
  /** Something was saved, which other tabs may be showing. */
  saved(): void;
  /** It is time for a `refresh`, to try again what could not be saved. */
  retry(): void;
}

const RETRY_MS = 2_000;

/** Lets messages in between two pieces of work. A timer would be throttled in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs the engine one step at a time. The page hears of a step only once it has been saved. */
export class Driver {
  readonly #engine: Engine;
  readonly #saves: Saves;
  readonly #output: DriverOutput;
  readonly #inbox: (WorkerRequest | WorkerWatch | WorkerDrop | { kind: "refresh" })[] = [];
  readonly #outbox: FromWorker[] = [];
  /** Watches, and requests that wait for slow work. Those only read, so they can be made again. */
  readonly #open = new Map<number, WorkerRequest | WorkerWatch>();
  #running = false;
  /** Whether the page knows of documents that the database lacks. */
  #behind = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(module: EngineModule, saves: Saves, output: DriverOutput) {
    this.#saves = saves;
    this.#output = output;
    this.#engine = new module.Engine({
      documents: saves,
      answer: (id, status, body) => {
        if (this.#open.delete(id)) this.#outbox.push({ kind: "answer", id, status, body });
      },
      state: (id, body) => this.#outbox.push({ kind: "state", id, body }),
    });
  }

  /** Takes a message from the page. Rejects if the engine has crashed. */
  receive(message: ToWorker): Promise<void> {
    if (message.kind === "restore") {
      this.#saves.restore(message.documents);
      this.#behind = true;
      return this.refresh();
    }
    this.#inbox.push(message);
    return this.#run();
  }

  /** Catches up with what another tab has saved. */
  refresh(): Promise<void> {
    this.#inbox.push({ kind: "refresh" });
    return this.#run();
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    while (this.#inbox.length > 0 || this.#engine.busy()) {
      this.#report(await this.#saves.transact((changed) => this.#step(changed)));
      for (const message of this.#outbox.splice(0)) this.#output.post(message);
      await nextTask();
    }
    this.#running = false;
  }

  #report(outcome: Outcome): void {
    clearTimeout(this.#retry);
    if (outcome === "saved") this.#output.saved();
    if (outcome === "disconnected") {
      this.#output.post({ kind: "disconnected", documents: this.#saves.unsaved() });
    } else if (outcome === "unsaved") {
      this.#output.post({ kind: "cannotSave" });
    } else if (this.#behind) {
      this.#output.post({ kind: "saved" });
    }
    this.#behind = outcome === "disconnected" || outcome === "unsaved";
    // No later step may come: the last one may have won the game.
    if (this.#behind) this.#retry = setTimeout(() => this.#output.retry(), RETRY_MS);
  }

  #step(changed: boolean): void {
    if (changed) {
      this.#engine.restart();
      for (const message of [...this.#open.values()]) this.#start(message);
    }
    const message = this.#inbox.shift();
    if (!message) {
      this.#engine.work();
    } else if (message.kind === "drop") {
      this.#open.delete(message.id);
      this.#engine.unwatch(message.id);
    } else if (message.kind !== "refresh") {
      this.#start(message);
    }
  }

  #start(message: WorkerRequest | WorkerWatch): void {
    const { id, path, token } = message;
    this.#open.set(id, message);
    if (message.kind === "watch") this.#engine.watch(id, path, token);
    else this.#engine.request(id, message.method, path, token, message.body);
  }
}
