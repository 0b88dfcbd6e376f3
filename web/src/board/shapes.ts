/** Goals as a record's scenario spells them. They are only drawn here: the service judges them. */

import type { Comparison, Goal, Measure, Scenario } from "../transport";

/** Wherever a scenario has a list, one value will do. */
export const listed = <T>(value?: T | readonly T[]) => [value ?? []].flat() as T[];

export const taskShapes = (scenario: Scenario | undefined, task: number): Goal[] =>
  listed(listed(scenario?.task)[task]?.goal);

export const COMPARISONS = ["more_than", "fewer_than", "same_as"] as const;

export const isMeasure = (comparison?: Comparison): comparison is Measure =>
  typeof comparison === "object" && !Array.isArray(comparison);

/** "1/3" or "0/4–6". A comma would read as a decimal in many languages. */
export function runs(numbers: readonly number[]): string {
  const inner = (number: number) => numbers.includes(number - 1) && numbers.includes(number + 1);
  return numbers
    .map((number) => (inner(number) ? "–" : number))
    .join("/")
    .replace(/\/(–\/)+/g, "–");
}

const compared = (goal: Goal) => COMPARISONS.map((key) => goal[key]);

/** The kinds of goal that need a word of introduction: how to tell one, and an example. */
export const goalKinds = {
  choice: { is: (goal) => Array.isArray(goal.exactly), example: { exactly: [1, 3, 5] } },
  others: { is: (goal) => compared(goal).includes("others"), example: { more_than: "others" } },
  versus: {
    is: (goal) => compared(goal).some(isMeasure),
    example: { count: "monkeys", colour: "brown", same_as: { count: "monkeys", colour: "white" } },
  },
  led: { is: (goal) => goal.led !== undefined, example: { led: "grey", at_least: 1 } },
  holds: {
    is: (goal) => listed(goal.holds).length > 0,
    example: { holds: [{ colour: "brown" }, { colour: "white" }, { colour: "grey" }], at_least: 1 },
  },
  within: { is: (goal) => goal.within !== undefined, example: { within: 1 } },
  always: { is: (goal) => goal.always === true, example: { within: 1, always: true } },
  any_of: {
    is: (goal) => goal.any_of !== undefined,
    example: { any_of: [{ exactly: 0 }, { at_least: 4 }] },
  },
} satisfies Record<string, { is: (goal: Goal) => boolean; example: Goal }>;

export type GoalKind = keyof typeof goalKinds;

export function kindsIn(scenario?: Scenario): GoalKind[] {
  const goals = [scenario, ...listed(scenario?.task)]
    .flatMap((holder) => listed<Goal>(holder?.goal))
    .flatMap((goal) => [goal, ...listed<Goal>(goal.any_of)]);
  return (Object.keys(goalKinds) as GoalKind[]).filter((kind) => goals.some(goalKinds[kind].is));
}
