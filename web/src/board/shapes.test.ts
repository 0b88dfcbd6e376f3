import { expect, it } from "vitest";
import { goalKinds, kindsIn, runs } from "./shapes";

it("writes three or more numbers in a row as a run", () => {
  expect([[6], [1, 2], [1, 3, 5], [0, 4, 5, 6], [1, 2, 3, 4, 6]].map(runs)).toEqual([
    "6",
    "1/2",
    "1/3/5",
    "0/4–6",
    "1–4/6",
  ]);
});

it("finds each kind of goal in a task, and none in a plain goal", () => {
  for (const [kind, { example }] of Object.entries(goalKinds)) {
    expect(kindsIn({ format: 2, name: "", task: { goal: example } })).toContain(kind);
  }
  expect(kindsIn({ format: 1, name: "", goal: { who: "first", more_than: ["third"] } })).toEqual(
    [],
  );
});
