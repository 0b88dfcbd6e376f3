import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engineModule, fromRoot } from "./support";

const FILES = ["conformance.jsonl", "conformance-2.jsonl"];

/** Legal moves may come in any order, and so may their fields. */
function inOrder(position: { legal: object[] }) {
  const legal = position.legal.map((move) => JSON.stringify(Object.entries(move).sort()));
  return { ...position, legal: legal.sort() };
}

function expectCases(path: string) {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  expect(lines.length).toBeGreaterThan(0);
  for (const [index, line] of lines.entries()) {
    const wanted = JSON.parse(line);
    const got = JSON.parse(engineModule.probeReplay(JSON.stringify(wanted.record)));
    const where = `line ${index + 1}`;
    if ("illegal" in wanted) {
      expect(got.details?.event, where).toBe(String(wanted.illegal));
    } else {
      expect(inOrder(got.position), where).toMatchObject(inOrder(wanted.expect));
      const events = got.views.map((view: { events: unknown }) => view.events);
      expect(events, where).toEqual(wanted.views);
    }
  }
}

for (const file of FILES) {
  const path = fromRoot(`../shared/${file}`);
  test.skipIf(!existsSync(path))(
    `agrees with every case of ${file}`,
    () => expectCases(path),
    60_000,
  );
}
