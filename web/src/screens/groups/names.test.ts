import { expect, test } from "vitest";
import { freeName, NAME_LENGTH } from "./names";

test("a taken name gets the next free number, within the limit", () => {
  expect(freeName("Lima", ["Costa"])).toBe("Lima");
  expect(freeName("Lima", ["Lima", "Lima (2)"])).toBe("Lima (3)");
  const long = "🐒".repeat(NAME_LENGTH);
  expect(freeName(long, [long])).toBe(`${"🐒".repeat(NAME_LENGTH - 4)} (2)`);
});
