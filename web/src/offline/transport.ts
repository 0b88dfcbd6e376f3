import { withLanguage } from "../i18n";
import { noteSaving } from "../settings";
import { patience, within } from "../transport/deadline";
import {
  ApiError,
  type ApiRequest,
  type RoomWatcher,
  type Transport,
} from "../transport/transport";
import { Line, type WorkerLike } from "./line";
import type { Unsaved, WorkerRole } from "./protocol";
import { release, rescue, rescued } from "./rescue";

/** Slow routes that need nothing stored. Their own worker keeps them from holding up a game. */
const REPORT_ROUTES = /^\/api\/(reports|gauges|tunings|reviews|replays)\b/;
const RESTART_DELAY_MS = 1000;
/** A press that takes several calls, such as "Play now", has made its next one by then. */
const QUIET_MS = 300;
/** A phone does the work that a server would, and at first must download the engine too. */
const SLOWER_THAN_A_SERVER = 3;

const failure = (error: string, message: string) => new ApiError(0, { error, message });
const engineFailed = () => failure("engine_failed", "The game stopped working. Try again.");
const tooSlow = () => failure("too_slow", "The game took too long to answer. Try again.");

async function encode(body: unknown): Promise<string | Uint8Array> {
  if (body instanceof Blob) return new Uint8Array(await body.arrayBuffer());
  return body === undefined ? "" : JSON.stringify(body);
}

async function ask(line: Line, request: ApiRequest, signal: AbortSignal): Promise<unknown> {
  const { method, path, token = "" } = request;
  const body = await encode(request.body);
  if (signal.aborted) throw tooSlow();
  return new Promise((resolve, reject) => {
    const drop = line.open(
      { kind: "request", method, path, token, body },
      {
        answer(status, text) {
          const answer = text === "" ? null : JSON.parse(text);
          if (status < 400) resolve(answer);
          else reject(new ApiError(status, answer));
        },
        failed: () => reject(engineFailed()),
      },
    );
    signal.addEventListener("abort", () => {
      drop();
      reject(tooSlow());
    });
  });
}

function follow(line: Line, path: string, token: string, watcher: RoomWatcher): () => void {
  let drop: () => void;
  let retry: ReturnType<typeof setTimeout> | undefined;
  function connect() {
    let live = false;
    drop = line.open(
      { kind: "watch", path, token },
      {
        state(body) {
          watcher.state(JSON.parse(body));
          if (!live) watcher.connection("live");
          live = true;
        },
        answer: (status, body) => watcher.refused(new ApiError(status, JSON.parse(body))),
        failed() {
          retry = setTimeout(connect, RESTART_DELAY_MS);
          watcher.connection("lost");
        },
      },
    );
  }
  watcher.connection("connecting");
  connect();
  return () => {
    clearTimeout(retry);
    drop();
  };
}

function startBrowserWorker(role: WorkerRole): WorkerLike {
  return new Worker(new URL("./worker.ts", import.meta.url), {
    type: "module",
    /* @vite-ignore */ name: role,
  });
}

/** The line to the worker that has storage, which says when saving fails and mends what it can. */
function lineToGames(startWorker: () => WorkerLike): Line {
  let restored: Unsaved[] = [];
  let reload: ReturnType<typeof setTimeout> | undefined;
  function start() {
    const worker = startWorker();
    restored = rescued();
    if (restored.length > 0) worker.postMessage({ kind: "restore", documents: restored });
    return worker;
  }
  return new Line(start, (news) => {
    clearTimeout(reload);
    const safe = news.kind === "disconnected" ? rescue(news.documents) : news.kind === "saved";
    noteSaving("database", safe);
    if (news.kind === "saved") release(restored.splice(0));
    else if (safe) reload = setTimeout(() => location.reload(), QUIET_MS);
  });
}

/** Reaches the service in this browser's own workers. */
export function createTransport(startWorker = startBrowserWorker): Transport {
  const games = lineToGames(() => startWorker("games"));
  const reports = new Line(
    () => startWorker("reports"),
    () => {},
  );
  return {
    sharesRooms: false,
    request: (request) =>
      within(SLOWER_THAN_A_SERVER * patience(request), (signal) =>
        ask(REPORT_ROUTES.test(request.path) ? reports : games, request, signal),
      ),
    subscribe: (code, token, watcher) =>
      follow(
        games,
        withLanguage(`/api/rooms/${encodeURIComponent(code)}/socket`),
        token ?? "",
        watcher,
      ),
  };
}
