import { ApiError, type RoomWatcher } from "./transport";

/** A line that has been silent this long is pinged. */
const QUIET_MS = 10_000;
/** A ping or a new socket that stays unanswered this long counts as a dead line. */
const ANSWER_MS = 5_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
const BUSY_RETRY_MS = 10_000;
const BUSY = 4429;

const FINAL_CLOSES: Record<number, () => ApiError> = {
  4401: () => new ApiError(401, { error: "bad_token", message: "This token holds no seat." }),
  4404: () => new ApiError(404, { error: "no_such_room", message: "There is no such room." }),
};

/**
 * Keeps a room's WebSocket open until the result is called.
 *
 * A phone that was locked or changed network holds a socket that looks open and is not, so only an
 * answer counts as proof of life, and the line is tried at once whenever the device wakes.
 */
export function keepSocket(url: string, protocols: string[], watcher: RoomWatcher): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect() {
    hangUp();
    try {
      socket = new WebSocket(url, protocols);
    } catch {
      // A content blocker or a policy forbids it.
      return lose();
    }
    socket.onmessage = ({ data }) => hear(data);
    socket.onclose = ({ code }) => closed(code);
    // Each failure allows longer, so that a slow line gets through in the end.
    after(ANSWER_MS * Math.min(failures + 1, 3), lose);
  }

  function hear(text: string) {
    failures = 0;
    after(QUIET_MS, ping);
    if (text !== "pong") watcher.state(JSON.parse(text));
    watcher.connection("live");
  }

  function ping() {
    socket?.send("ping");
    after(ANSWER_MS, lose);
  }

  function lose(wait = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS)) {
    hangUp();
    failures += 1;
    // The spread keeps every phone from calling a restarted server in the same instant.
    after(wait * (0.75 + Math.random() / 2), connect);
    watcher.connection("lost");
  }

  function closed(code: number) {
    const refusal = FINAL_CLOSES[code];
    if (refusal) {
      stop();
      watcher.refused(refusal());
    } else {
      lose(code === BUSY ? BUSY_RETRY_MS : undefined);
    }
  }

  function wake() {
    if (document.visibilityState === "hidden") return;
    if (socket?.readyState === WebSocket.OPEN) ping();
    else if (socket?.readyState !== WebSocket.CONNECTING) connect();
  }

  const listening = new AbortController();
  function stop() {
    listening.abort();
    clearTimeout(timer);
    hangUp();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  window.addEventListener("pageshow", wake, { signal });
  window.addEventListener("online", wake, { signal });
  // A server on this same machine is still there with the network off, and the retry finds it.
  window.addEventListener("offline", () => lose(), { signal });
  connect();
  return stop;
}
