import { expect, test } from "vitest";
import { parseKnownGroups } from "./device";

test("a damaged entry loses no other group's secret", () => {
  const sound = { id: "a1", secret: "s1", name: "Lima", rooms: ["BCDFGH"] };
  const saved = [null, { id: "a/..", secret: "s" }, sound, { id: "b2", secret: "s2", rooms: 3 }];
  expect(parseKnownGroups(saved)).toEqual([
    sound,
    { id: "b2", secret: "s2", name: "?", rooms: [] },
  ]);
  expect(parseKnownGroups("nonsense")).toEqual([]);
});
