import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Documents } from "./engine";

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

export type Outcome = "unchanged" | "saved" | "unsaved";

/**
 * Documents that read and write at once, as the engine needs, with IndexedDB behind them.
 *
 * Each step runs inside one read-write transaction. The browser runs those one at a time across
 * tabs, so a step always starts from every other tab's saves, and can overwrite none of them.
 */
export class Saves implements Documents {
  readonly #database: Database | null;
  readonly #texts = new Map<string, string>();
  /** Keys whose text the database lacks. Each later step offers them again. */
  readonly #unsaved = new Set<string>();
  #revision = 0;

  constructor(database: Database | null) {
    this.#database = database;
  }

  read(key: string): string | undefined {
    return this.#texts.get(key);
  }

  write(key: string, text: string | null): void {
    this.#keep(key, text);
    this.#unsaved.add(key);
  }

  names(prefix: string): string[] {
    const keys = [...this.#texts.keys()].filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  /**
   * Runs `step` once, whether or not storage works, and saves all that it wrote or none of it.
   * `step` is told whether documents have changed behind it.
   */
  async transact(step: (changed: boolean) => void): Promise<Outcome> {
    const opened = await this.#begin();
    step(opened?.changed ?? false);
    if (this.#unsaved.size === 0) return "unchanged";
    return opened && (await this.#commit(opened.transaction)) ? "saved" : "unsaved";
  }

  #keep(key: string, text: string | null): void {
    if (text === null) this.#texts.delete(key);
    else this.#texts.set(key, text);
  }

  async #begin(): Promise<{ transaction: Transaction; changed: boolean } | null> {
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
        this.#keep(key, text);
        this.#unsaved.delete(key);
        this.#revision = revision;
      }
      return { transaction, changed: rows.length > 0 };
    } catch {
      return null;
    }
  }

  async #commit(transaction: Transaction): Promise<boolean> {
    const revision = this.#revision + 1;
    try {
      for (const key of this.#unsaved) {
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
