import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Documents } from "./engine";
import type { Unsaved } from "./protocol";

interface Row {
  key: string;
  /** Null once removed, so that other tabs learn of the removal too. */
  text: string | null;
  /** Grows with every transaction that writes, so a tab reads only what it has not seen. */
  revision: number;
}

interface Schema extends DBSchema {
  documents: { key: string; value: Row; indexes: { revision: number } };
}

export type Database = IDBPDatabase<Schema>;
type Transaction = IDBPTransaction<Schema, ["documents"], "readwrite">;

/** Null where storage is forbidden, or was written by a later version: that is left untouched. */
export async function openDatabase(name = "sambiki"): Promise<Database | null> {
  try {
    const database = await openDB<Schema>(name, 1, {
      upgrade(fresh) {
        const store = fresh.createObjectStore("documents", { keyPath: "key" });
        store.createIndex("revision", "revision");
      },
      blocking: () => database.close(),
    });
    return database;
  } catch {
    return null;
  }
}

/** "disconnected": the database has worked, and now cannot even be opened. */
export type Outcome = "unchanged" | "saved" | "unsaved" | "disconnected";

/**
 * Documents that read and write at once, as the engine needs, with IndexedDB behind them.
 *
 * Each step runs inside one read-write transaction. The browser runs those one at a time across
 * tabs, so a step always starts from every other tab's saves, and can overwrite none of them.
 */
export class Saves implements Documents {
  readonly #open: () => Promise<Database | null>;
  readonly #texts = new Map<string, string>();
  /** Keys whose text the database lacks, each with its `after`. Each later step offers them again. */
  readonly #unsaved = new Map<string, number>();
  #database: Database | null = null;
  #everOpened = false;
  #revision = 0;
  #changed = false;

  constructor(open: () => Promise<Database | null>) {
    this.#open = open;
  }

  read(key: string): string | undefined {
    return this.#texts.get(key);
  }

  write(key: string, text: string | null): void {
    this.#keep(key, text);
    this.#unsaved.set(key, this.#revision);
  }

  names(prefix: string): string[] {
    const keys = [...this.#texts.keys()].filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  unsaved(): Unsaved[] {
    return [...this.#unsaved].map(([key, after]) => ({ key, text: this.read(key) ?? null, after }));
  }

  /** Takes over what an earlier page could not save. Only before the first step. */
  restore(documents: Unsaved[]): void {
    for (const { key, text, after } of documents) {
      this.#keep(key, text);
      this.#unsaved.set(key, after);
    }
    this.#changed = true;
  }

  /**
   * Runs `step` once, whether or not storage works, and saves all that it wrote or none of it.
   * `step` is told whether documents have changed behind it.
   */
  async transact(step: (changed: boolean) => void): Promise<Outcome> {
    const transaction = (await this.#begin()) ?? (await this.#beginAfresh());
    const changed = this.#changed;
    this.#changed = false;
    step(changed);
    if (!transaction) return this.#failure();
    if (this.#unsaved.size === 0) return "unchanged";
    if (await this.#commit(transaction)) return "saved";
    const second = await this.#beginAfresh();
    return second && (await this.#commit(second)) ? "saved" : this.#failure();
  }

  #failure(): Outcome {
    if (this.#everOpened && !this.#database) return "disconnected";
    return this.#unsaved.size === 0 ? "unchanged" : "unsaved";
  }

  #keep(key: string, text: string | null): void {
    if (text === null) this.#texts.delete(key);
    else this.#texts.set(key, text);
  }

  /** A browser may drop a connection at any time, and only a failure tells of it. */
  async #beginAfresh(): Promise<Transaction | null> {
    this.#database?.close();
    this.#database = await this.#open();
    if (!this.#database) return null;
    this.#everOpened = true;
    const ours = IDBKeyRange.lowerBound(this.#revision);
    const kept = await this.#database
      .countFromIndex("documents", "revision", ours)
      .catch(() => null);
    if (kept === 0 && this.#revision > 0) {
      // The browser has erased the database, so what is in memory is all that is left of it.
      this.#revision = 0;
      for (const key of [...this.#texts.keys(), ...this.#unsaved.keys()]) this.#unsaved.set(key, 0);
    }
    return this.#begin();
  }

  async #begin(): Promise<Transaction | null> {
    if (!this.#database) return null;
    try {
      const transaction = this.#database.transaction("documents", "readwrite", {
        durability: "strict",
      });
      // A failure matters only to #commit, which a step that writes nothing never reaches.
      transaction.done.catch(() => {});
      const unseen = IDBKeyRange.lowerBound(this.#revision, true);
      const rows = await transaction.store.index("revision").getAll(unseen);
      for (const { key, text, revision } of rows) {
        this.#revision = revision;
        if (revision <= (this.#unsaved.get(key) ?? 0)) continue;
        this.#keep(key, text);
        this.#unsaved.delete(key);
        this.#changed = true;
      }
      return transaction;
    } catch {
      return null;
    }
  }

  async #commit(transaction: Transaction): Promise<boolean> {
    const revision = this.#revision + 1;
    try {
      for (const key of this.#unsaved.keys()) {
        const text = this.#texts.get(key) ?? null;
        transaction.store.put({ key, text, revision }).catch(() => {});
      }
      await transaction.done;
    } catch {
      abort(transaction);
      return false;
    }
    this.#revision = revision;
    this.#unsaved.clear();
    return true;
  }
}

/** A `put` that throws leaves the transaction open, and it would commit the puts before it. */
function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has already aborted itself.
  }
}
