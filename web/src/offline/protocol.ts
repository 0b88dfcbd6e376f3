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

export type ToWorker = WorkerRequest | WorkerWatch | WorkerDrop;

export type FromWorker =
  /** The answer to a request, or the refusal that ends a watch. */
  | { kind: "answer"; id: number; status: number; body: string }
  | { kind: "state"; id: number; body: string }
  | { kind: "cannotSave" };

/** A worker's name. Only the one for games has storage. */
export type WorkerRole = "games" | "reports";
