import { expect, test } from "vitest";
import { exportFileName, freeName, NAME_LENGTH } from "./names";

test("a taken name gets the next free number, within the limit", () => {
  expect(freeName("Lima", ["Costa"])).toBe("Lima");
  expect(freeName("Lima", ["Lima", "Lima (2)"])).toBe("Lima (3)");
  const long = "🐒".repeat(NAME_LENGTH);
  expect(freeName(long, [long])).toBe(`${"🐒".repeat(NAME_LENGTH - 4)} (2)`);
});

test("an exported file's name holds only letters and digits of the group's", () => {
  expect(exportFileName("../Família: Lima?")).toBe("sambiki-família-lima.json");
  expect(exportFileName("🐒")).toBe("sambiki-group.json");
});
