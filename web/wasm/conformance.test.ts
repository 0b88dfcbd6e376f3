import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engineModule, fromRoot } from "./support";

const CASES = fromRoot("../shared/conformance.jsonl");

/** Legal moves may come in any order, and so may their fields. */
function inOrder(position: { legal: object[] }) {
  const legal = position.legal.map((move) => JSON.stringify(Object.entries(move).sort()));
  return { ...position, legal: legal.sort() };
}

test.skipIf(!existsSync(CASES))("agrees with every conformance case", () => {
  const lines = readFileSync(CASES, "utf8").trim().split("\n");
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
});
