import type { FromWorker, StorageNews, ToWorker, WorkerRequest, WorkerWatch } from "./protocol";

/** The part of a Worker that a line uses. */
export type WorkerLike = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

export interface Listener {
  /** Nothing follows an answer or a failure. */
  answer(status: number, body: string): void;
  failed(): void;
  state?(body: string): void;
}

/** The page's line to one worker, which starts when first needed and again after a crash. */
export class Line {
  readonly #startWorker: () => WorkerLike;
  readonly #onStorage: (news: StorageNews) => void;
  readonly #listeners = new Map<number, Listener>();
  #worker: WorkerLike | null = null;
  #lastId = 0;

  constructor(startWorker: () => WorkerLike, onStorage: (news: StorageNews) => void) {
    this.#startWorker = startWorker;
    this.#onStorage = onStorage;
  }

  /** Returns the function that stops listening. */
  open(
    message: Omit<WorkerRequest, "id"> | Omit<WorkerWatch, "id">,
    listener: Listener,
  ): () => void {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.#post({ ...message, id });
    return () => {
      if (this.#listeners.delete(id)) this.#post({ kind: "drop", id });
    };
  }

  #post(message: ToWorker): void {
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(message);
    } catch {
      this.#fail();
    }
  }

  #start(): WorkerLike {
    const worker = this.#startWorker();
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#fail();
    return worker;
  }

  #hear(message: FromWorker): void {
    if (message.kind === "state") {
      this.#listeners.get(message.id)?.state?.(message.body);
    } else if (message.kind === "answer") {
      const listener = this.#listeners.get(message.id);
      this.#listeners.delete(message.id);
      listener?.answer(message.status, message.body);
    } else {
      this.#onStorage(message);
    }
  }

  #fail(): void {
    if (this.#worker) {
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    const listeners = [...this.#listeners.values()];
    this.#listeners.clear();
    for (const listener of listeners) listener.failed();
  }
}
