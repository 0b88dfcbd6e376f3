import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engineModule, fromRoot } from "./support";

test("a year of daily deals is the one that the native build is held to", () => {
  const pins = readFileSync(fromRoot("src/room/fixtures/daily-2027.txt"), "utf8")
    .trim()
    .split("\n");
  expect(pins).toHaveLength(365);
  expect(pins.map((line) => engineModule.probeDaily(line.slice(0, 10)))).toEqual(pins);
});
