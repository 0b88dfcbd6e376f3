import { ApiError, isRefusal, type RoomWatcher } from "./transport";
import type { RoomState } from "./wire";

/** A socket that works has spoken by then. One that is blocked may hang for a minute. */
const HEAD_START_MS = 700;
const POLL_MS = 500;
const RETRY_MS = 1_500;
const ANSWER_MS = 5_000;

/** The two ways to a room's state. */
export interface RoomLines {
  /** Keeps a socket open until the result is called. */
  listen(watcher: RoomWatcher): () => void;
  ask(withinMilliseconds: number): Promise<RoomState>;
}

const isFinal = (error: unknown): error is ApiError =>
  isRefusal(error, "no_such_room") || (error instanceof ApiError && error.status === 401);

/** Asks for the state again and again, from `delay` on, until the result is called. */
function poll(ask: RoomLines["ask"], watcher: RoomWatcher, delay: number): () => void {
  let timer = setTimeout(once, delay);
  let wanted = true;
  let failures = 0;
  let version = 0;

  function hear(state: RoomState) {
    timer = setTimeout(once, POLL_MS);
    failures = 0;
    // These answers come in order, so an older one means that the server was restored.
    if (state.version < version) watcher.connection("connecting");
    version = state.version;
    watcher.state(state);
    watcher.connection("live");
  }

  function miss(error: unknown) {
    if (isFinal(error)) return watcher.refused(error);
    timer = setTimeout(once, RETRY_MS);
    failures += 1;
    watcher.connection("lost");
  }

  function once() {
    // Each failure allows longer, so that a slow line gets through in the end.
    ask(ANSWER_MS * Math.min(failures + 1, 3)).then(
      (state) => wanted && hear(state),
      (error) => wanted && miss(error),
    );
  }

  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

/**
 * Follows a room by its socket, and over HTTP whenever that is down: some proxies and phones never
 * let one open, and Firefox holds one back after an outage. It is "lost" only when both fail.
 */
export function followRoom({ listen, ask }: RoomLines, watcher: RoomWatcher): () => void {
  const both: RoomWatcher = {
    ...watcher,
    refused(error) {
      stop();
      watcher.refused(error);
    },
  };
  let stopPolling: (() => void) | undefined = poll(ask, both, HEAD_START_MS);
  const stopListening = listen({
    ...both,
    connection(connection) {
      if (connection === "live") {
        stopPolling?.();
        stopPolling = undefined;
        watcher.connection("live");
      } else if (!stopPolling) {
        stopPolling = poll(ask, both, 0);
        watcher.connection("connecting");
      }
    },
  });
  function stop() {
    stopPolling?.();
    stopListening();
  }
  return stop;
}
