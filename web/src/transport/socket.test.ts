import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { keepSocket } from "./socket";

/** A line whose other end the test plays, which a real one cannot do: go silent without closing. */
class Line {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  readyState = Line.CONNECTING;
  sent: string[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor() {
    lines.push(this);
  }
  send(text: string) {
    this.sent.push(text);
  }
  close() {
    this.readyState = 3;
  }
  say(data: string) {
    this.readyState = Line.OPEN;
    this.onmessage?.({ data });
  }
  drop(code: number) {
    this.onclose?.({ code });
  }
}

let lines: Line[];
let heard: string[];
let stop: () => void;
const line = () => lines.at(-1) as Line;
const seconds = (count: number) => vi.advanceTimersByTime(count * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("window", new EventTarget());
  lines = [];
  heard = [];
  stop = keepSocket("ws://test/", [], {
    state: ({ version }) => heard.push(`state ${version}`),
    connection: (connection) => heard.push(connection),
    refused: ({ code }) => heard.push(code),
  });
  line().say('{"version":1}');
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("keeps a quiet line that answers its pings", () => {
  seconds(10);
  expect(line().sent).toEqual(["ping"]);
  line().say("pong");
  seconds(9);
  expect(lines).toHaveLength(1);
  expect(heard).not.toContain("lost");
});

it("gives up a line that looks open and does not answer, and opens another", () => {
  seconds(16);
  expect(heard.at(-1)).toBe("lost");
  expect(lines.map(({ readyState }) => readyState)).toEqual([3, Line.CONNECTING]);
  line().say('{"version":2}');
  expect(heard.slice(-2)).toEqual(["state 2", "live"]);
});

it("tries the line as soon as a phone is unlocked", () => {
  document.dispatchEvent(new Event("visibilitychange"));
  expect(line().sent).toEqual(["ping"]);
});

it("does not wait for its next try when the network comes back", () => {
  line().drop(1006);
  window.dispatchEvent(new Event("online"));
  expect(lines).toHaveLength(2);
});

it("never stops trying, and never waits long", () => {
  for (let failures = 1; failures <= 100; failures += 1) {
    line().drop(1006);
    seconds(5);
    expect(lines).toHaveLength(failures + 1);
  }
});

it("leaves a busy server alone for a while", () => {
  line().drop(4429);
  seconds(7);
  expect(lines).toHaveLength(1);
  seconds(6);
  expect(lines).toHaveLength(2);
});

it.each([
  [4401, "bad_token"],
  [4404, "no_such_room"],
])("stops for good at close code %i", (code, refusal) => {
  line().drop(code);
  window.dispatchEvent(new Event("online"));
  seconds(60);
  expect(heard.at(-1)).toBe(refusal);
  expect(lines).toHaveLength(1);
});
