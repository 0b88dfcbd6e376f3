import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { type Answer, fault, nameOf, successes } from "./answers.ts";

/** The service's tests write each answer there, and `./check test` then runs this. */
const file = process.env.SAMBIKI_ANSWERS;

test.runIf(file)(
  "every answer in the service's tests is as described, and every route gave one",
  async () => {
    const faults = new Set<string | undefined>();
    const unseen = new Set(successes.keys());
    for await (const line of createInterface(createReadStream(file ?? ""))) {
      const answer: Answer = JSON.parse(line);
      faults.add(fault(answer));
      unseen.delete(nameOf(answer));
    }
    expect([...faults].filter(Boolean)).toEqual([]);
    expect([...unseen]).toEqual([]);
  },
  300_000,
);

test("a field that is renamed, or added unannounced, is a fault", () => {
  const opened = (body: object) =>
    fault({ method: "POST", route: "/api/rooms", status: 201, body });
  expect(opened({ code: "BCDFGH" })).toBeUndefined();
  expect(opened({ room: "BCDFGH" })).toContain("code");
  expect(opened({ code: "BCDFGH", extra: 1 })).toContain("extra");
});
