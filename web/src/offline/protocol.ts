/** The messages between the page and a worker. The page picks each `id`. */

export interface WorkerRequest {
  kind: "request";
  id: number;
  method: string;
  path: string;
  token: string;
  body: string | Uint8Array;
}

export interface WorkerWatch {
  kind: "watch";
  id: number;
  path: string;
  token: string;
}

/** The page no longer wants that request's answer, or that watch's states. */
export interface WorkerDrop {
  kind: "drop";
  id: number;
}

/** A document that the database lacks. */
export interface Unsaved {
  key: string;
  /** Null if it was removed. */
  text: string | null;
  /** The last revision that its writer had seen. A later row under its key wins over it. */
  after: number;
}

export type ToWorker =
  | WorkerRequest
  | WorkerWatch
  | WorkerDrop
  /** A new worker's first message, if an earlier one left something unsaved. */
  | { kind: "restore"; documents: Unsaved[] };

export type StorageNews =
  /** The database has everything, after a time when it had not. */
  | { kind: "saved" }
  | { kind: "cannotSave" }
  /** The database was working, and cannot be opened again. */
  | { kind: "disconnected"; documents: Unsaved[] };

export type FromWorker =
  /** The answer to a request, or the refusal that ends a watch. */
  | { kind: "answer"; id: number; status: number; body: string }
  | { kind: "state"; id: number; body: string }
  | StorageNews;

/** A worker's name. Only the one for games has storage. */
export type WorkerRole = "games" | "reports";
