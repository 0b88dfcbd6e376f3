import { expect, it } from "vitest";
import { sharedAddress } from "./address";
import { readCode } from "./code";

it.each([
  "BCDFGH",
  "bcd fgh",
  " Bcd-Fgh\n",
  "b.c.d.f.g.h.",
  "ＢＣＤ　ＦＧＨ",
  "http://192.168.0.9:8080/#/room/BCDFGH",
  "https://example.org/games/#/watch/bcdfgh?x=1",
])("finds the code in %j", (typed) => {
  expect(readCode(typed)).toBe("BCDFGH");
});

it.each(["localhost", "games.localhost", "127.0.0.1", "127.1.2.3", "0.0.0.0", "[::1]"])(
  "never invites anybody to %s",
  (host) => {
    const page = `http://${host}:8080/#/room/BCDFGH`;
    expect(sharedAddress(null, page)).toBeNull();
    expect(sharedAddress("http://192.168.0.9:8080/", page)).toBe("http://192.168.0.9:8080/");
  },
);

it("falls back on the address that brought this page from another machine", () => {
  expect(sharedAddress(null, "https://example.org/games/index.html#/room/BCDFGH")).toBe(
    "https://example.org/games/",
  );
});
