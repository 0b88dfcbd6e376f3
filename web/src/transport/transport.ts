import type { Refusal, RoomState, Text } from "./wire";

export interface ApiRequest {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** From the service's root, with any query: "/api/rooms". */
  path: string;
  /** Sent as JSON, except that a Blob (such as a file) is sent byte for byte. */
  body?: unknown;
  /** A seat's token or a group's secret. */
  token?: string | undefined;
}

/** Why a request failed. `status` is 0 and `code` is "unreachable" when no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly text: Text | undefined;
  readonly line: number | undefined;
  readonly details: Record<string, string>;

  constructor(status: number, refusal: Refusal) {
    super(refusal.message);
    this.name = "ApiError";
    this.status = status;
    this.code = refusal.error;
    this.text = refusal.text;
    this.line = refusal.line;
    this.details = refusal.details ?? {};
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** "lost" mends itself: the transport keeps trying until it is "live" again. */
export type Connection = "connecting" | "live" | "lost";

export interface RoomWatcher {
  /** The present state, at first and after a reconnection, and then later ones, not always all. */
  state(state: RoomState): void;
  connection(connection: Connection): void;
  /** The room is gone or the token holds no seat. Nothing follows. */
  refused(error: ApiError): void;
}

/** The page's one way to the rules: a server, or the same service in a worker. */
export interface Transport {
  /** Whether other devices can join its rooms and open its links. */
  readonly sharesRooms: boolean;
  /** Resolves to the answer's JSON, or rejects with an ApiError. It never hangs. */
  request(request: ApiRequest): Promise<unknown>;
  /** Follows a room, as a spectator when there is no token, until the result is called. */
  subscribe(code: string, token: string | undefined, watcher: RoomWatcher): () => void;
}
