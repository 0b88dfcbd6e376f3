/** Taking the idea of an example into a draft. */

import { changed, type Design, type Goal, withWho } from "../scenario";

/** Its goal is only there to make it a whole scenario. */
export const showsTableRule = (example: Design) => Boolean(example.table);

/** The example's goals as one player's, or none if it is not about one player. */
export function goalsForTask(example: Design): Goal[] {
  const { goal: goals = [], task: tasks = [] } = example;
  if (showsTableRule(example) || tasks.length > 1) return [];
  const owners = new Set(goals.flatMap((goal) => goal.any_of ?? goal).map(({ who }) => who));
  const shared = owners.size > 1 || owners.has("team") || goals.some((goal) => "within" in goal);
  if (shared) return [];
  return [...goals.map((goal) => withWho(goal, undefined)), ...(tasks[0]?.goal ?? [])];
}

/** What changes in `design`. Whatever it had, it keeps, but for a table rule that is set anew. */
export function withExample(design: Design, example: Design): Partial<Design> {
  const uses = [...new Set([design, example].flatMap(({ bananas }) => bananas?.uses ?? []))];
  const bananas = example.bananas
    ? { ...example.bananas, ...design.bananas, uses }
    : design.bananas;
  if (showsTableRule(example)) {
    return { bananas, table: changed(design.table ?? {}, example.table ?? {}) };
  }
  return {
    bananas,
    goal: [...(design.goal ?? []), ...(example.goal ?? [])],
    task: [...(design.task ?? []), ...(example.task ?? [])],
  };
}
