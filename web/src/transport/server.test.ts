import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { outage } from "./outage";
import { createTransport } from "./server";
import type { Transport } from "./transport";

/** What the server does with each request. */
let respond: (signal: AbortSignal) => Promise<Response>;
let asked: string[];
let sockets: { onmessage?: (event: { data: string }) => void; onclose?: (event: object) => void }[];
let transport: Transport;

const answering = (body: object, status = 200) => {
  respond = async () => ({ ok: status < 400, status, json: async () => body }) as Response;
};
const down = () => {
  respond = () => Promise.reject(new TypeError("Failed to fetch"));
};
const hanging = () => {
  respond = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));
};
const seconds = (count: number) => vi.advanceTimersByTimeAsync(count * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  [asked, sockets] = [[], []];
  vi.stubGlobal("fetch", (url: URL, { signal }: { signal: AbortSignal }) => {
    asked.push(url.pathname + url.search);
    return respond(signal);
  });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        sockets.push(this as object);
      }
      send() {}
      close() {}
    },
  );
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("window", new EventTarget());
  transport = createTransport(() => "http://test/");
});

afterEach(() => {
  outage.set(false);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([
  ["/api/rooms/BCDFGH/hint", 15],
  ["/api/rooms/BCDFGH/seats", 15],
  ["/api/groups/a", 15],
  ["/api/reviews", 60],
  ["/api/groups/import", 120],
  ["/api/groups/a/export", 120],
])("a call to %s that hangs ends after %i s", async (path, limit) => {
  hanging();
  const failed = vi.fn();
  transport.request({ method: "GET", path }).catch(failed);
  await seconds(limit - 1);
  expect(failed).not.toHaveBeenCalled();
  await seconds(1);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ code: "unreachable" }));
});

it("notices unasked that an outage is over, and then leaves the server alone", async () => {
  down();
  await transport.request({ method: "POST", path: "/api/rooms" }).catch(() => {});
  await seconds(30);
  expect(outage.get()).toBe(true);
  answering({});
  await seconds(2);
  expect(outage.get()).toBe(false);
  asked = [];
  await seconds(60);
  expect(asked).toEqual([]);
});

describe("following a room", () => {
  let heard: string[];
  const follow = () => {
    heard = [];
    return transport.subscribe("BCDFGH", "token", {
      state: ({ version }) => heard.push(`state ${version}`),
      connection: (connection) => heard.push(connection),
      refused: ({ code }) => heard.push(code),
    });
  };
  const push = (version: number) => sockets.at(-1)?.onmessage?.({ data: `{"version":${version}}` });

  it("asks for nothing while the socket works", async () => {
    follow();
    push(1);
    await seconds(9);
    expect([heard, asked]).toEqual([["state 1", "live"], []]);
  });

  it.each([
    ["hangs", () => {}],
    ["is forbidden", () => vi.stubGlobal("WebSocket", undefined)],
  ])("is live over HTTP when the socket %s", async (_, block) => {
    block();
    answering({ version: 1 });
    follow();
    await seconds(1);
    expect(heard).toEqual(["state 1", "live"]);
    answering({ version: 2 });
    await seconds(60);
    expect(heard.slice(-2)).toEqual(["state 2", "live"]);
    expect(heard).not.toContain("lost");
  });

  it("is lost only while both are down, and stops asking once the socket is back", async () => {
    follow();
    push(1);
    down();
    sockets.at(-1)?.onclose?.({ code: 1006 });
    await seconds(40);
    expect(heard.at(-1)).toBe("lost");
    answering({ version: 2 });
    await seconds(2);
    expect(heard.slice(-2)).toEqual(["state 2", "live"]);
    sockets = [];
    while (sockets.length === 0) await seconds(1);
    push(3);
    asked = [];
    await seconds(9);
    expect(asked).toEqual([]);
  });

  it("asks for what happened since the last state, whichever way that came", async () => {
    follow();
    sockets.at(-1)?.onmessage?.({ data: '{"version":1,"view":{"events":[{},{}]}}' });
    answering({ version: 2, view: { events: [{}, {}, {}] } });
    sockets.at(-1)?.onclose?.({ code: 1006 });
    await seconds(0.6);
    expect(asked).toEqual(["/api/rooms/BCDFGH?since=2", "/api/rooms/BCDFGH?since=3"]);
  });

  it("starts afresh from a server that was restored to an older state", async () => {
    answering({ version: 9 });
    follow();
    await seconds(1);
    answering({ version: 4 });
    await seconds(0.5);
    expect(heard.slice(-3)).toEqual(["connecting", "state 4", "live"]);
  });

  it.each([
    [401, "bad_token"],
    [404, "no_such_room"],
  ])("ends both lines at a %i", async (status, error) => {
    answering({ error, message: "" }, status);
    follow();
    await seconds(60);
    expect([heard, asked.length, sockets.length]).toEqual([[error], 1, 1]);
  });

  it("drops an answer that comes after it was stopped", async () => {
    hanging();
    const stop = follow();
    await seconds(1);
    stop();
    await seconds(10);
    expect(heard).toEqual([]);
  });
});
