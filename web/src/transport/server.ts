import { withLanguage } from "../i18n";
import { patience, within } from "./deadline";
import { followRoom, type RoomLines } from "./follow";
import { outage } from "./outage";
import { keepSocket } from "./socket";
import { ApiError, type ApiRequest, isRefusal, type Transport } from "./transport";
import type { Refusal } from "./wire";

const PROBE: ApiRequest = { method: "GET", path: "/api/server" };
const PROBE_MS = 2_000;

function isRefusalBody(body: unknown): body is Refusal {
  return typeof body === "object" && body !== null && "error" in body && "message" in body;
}

function unreachable(status: number): ApiError {
  return new ApiError(status, { error: "unreachable", message: "The server cannot be reached." });
}

function encode({ method, body, token }: ApiRequest, signal: AbortSignal): RequestInit {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  const init: RequestInit = { method, headers, signal, cache: "no-store" };
  if (body === undefined) return init;
  headers["Content-Type"] = "application/json";
  return { ...init, body: body instanceof Blob ? body : JSON.stringify(body) };
}

async function send(url: URL, request: ApiRequest, signal: AbortSignal): Promise<unknown> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(url, encode(request, signal));
    // A proxy or a captive portal answers in HTML, which is no answer from the server either.
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw unreachable(0);
  }
  if (response.ok) return answer;
  throw isRefusalBody(answer)
    ? new ApiError(response.status, answer)
    : unreachable(response.status);
}

/** Reaches the server whose page is at `base`, which a proxy may have put under a sub-path. */
export function createTransport(base: () => string = () => document.baseURI): Transport {
  const locate = (path: string) => new URL(`.${path}`, base());
  let probe: ReturnType<typeof setTimeout> | undefined;

  /** During an outage the server is tried until it answers, even if no screen wants anything. */
  function note(unanswered: boolean) {
    clearTimeout(probe);
    if (unanswered) probe = setTimeout(() => call(PROBE).catch(() => {}), PROBE_MS);
    if (unanswered !== outage.get()) outage.set(unanswered);
  }

  async function call(request: ApiRequest, milliseconds = patience(request)): Promise<unknown> {
    const url = locate(request.path);
    try {
      const answer = await within(milliseconds, (signal) => send(url, request, signal));
      note(false);
      return answer;
    } catch (error) {
      note(isRefusal(error, "unreachable"));
      throw error;
    }
  }

  return {
    sharesRooms: true,
    request: call,
    subscribe(code, token, watcher) {
      const path = `/api/rooms/${encodeURIComponent(code)}`;
      const url = locate(withLanguage(`${path}/socket`));
      url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
      const protocols = token ? ["sambiki", `token.${token}`] : ["sambiki"];
      // With `since` an answer brings the tables that lay between, as the socket would have.
      let since = "";
      const ask = (ms: number) =>
        call({ method: "GET", path: withLanguage(path + since), token }, ms);
      return followRoom(
        {
          listen: (listener) => keepSocket(url.href, protocols, listener),
          ask: ask as RoomLines["ask"],
        },
        {
          ...watcher,
          state(state) {
            since = `?since=${state.view?.events.length ?? 0}`;
            watcher.state(state);
          },
        },
      );
    },
  };
}
