import { keepSocket } from "./socket";
import { ApiError, type ApiRequest, type Refusal, type Transport } from "./transport";

function isRefusalBody(body: unknown): body is Refusal {
  return typeof body === "object" && body !== null && "error" in body && "message" in body;
}

function unreachable(status: number): ApiError {
  return new ApiError(status, { error: "unreachable", message: "The server cannot be reached." });
}

function encode({ method, body, token, signal }: ApiRequest): RequestInit {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  const init: RequestInit = { method, headers, signal: signal ?? null, cache: "no-store" };
  if (body === undefined) return init;
  headers["Content-Type"] = "application/json";
  return { ...init, body: body instanceof Blob ? body : JSON.stringify(body) };
}

async function send(url: URL, request: ApiRequest): Promise<unknown> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(url, encode(request));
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
  return {
    sharesRooms: true,
    request: (request) => send(locate(request.path), request),
    subscribe(code, token, watcher) {
      const url = locate(`/api/rooms/${encodeURIComponent(code)}/socket`);
      url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
      return keepSocket(url.href, token ? ["sambiki", `token.${token}`] : ["sambiki"], watcher);
    },
  };
}
