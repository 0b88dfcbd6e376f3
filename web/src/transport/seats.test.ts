import { expect, it } from "vitest";
import { parseHeldRooms } from "./seats";

it("reads the first stored format", () => {
  const saved = '[{"code":"BCDFGH","keys":[{"seat":0,"token":"a1"},{"seat":2,"token":"b-2"}]}]';
  expect(parseHeldRooms(JSON.parse(saved))).toEqual(JSON.parse(saved));
});

it("keeps the sound seats of a damaged list", () => {
  const sound = { seat: 1, token: "abc" };
  const keys = [null, { seat: 3, token: "abc" }, { seat: 0, token: "a b" }, sound];
  expect(parseHeldRooms([7, { code: "CDFGHJ" }, { keys }, { code: "BCDFGH", keys }])).toEqual([
    { code: "BCDFGH", keys: [sound] },
  ]);
  expect(parseHeldRooms({ code: "BCDFGH" })).toEqual([]);
});
