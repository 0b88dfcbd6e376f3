import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { Chapter, GroupSummary } from "../transport";
import { endsJourney, openingFor } from "./due";
import { voices } from "./music";

const chapter = { campaign: "builtin", number: 2, starts_at: 6 } as Chapter;
const group = (continues: boolean, finished = false) =>
  ({ id: "lima", way: { continues }, finished }) as GroupSummary;
const start: Parameters<typeof openingFor>[0] = {
  chapter,
  group: group(true),
  number: 8,
  phase: "playing",
  practice: false,
  table: { round: 1 },
};

it.each<[string, Partial<typeof start>, string | null]>([
  ["anywhere in a run", {}, "builtin 2"],
  ["at a chapter's first scenario, with no group", { group: null, number: 6 }, "builtin 2"],
  ["for each group's own campaign", { chapter: { ...chapter, campaign: "own" } }, "lima 2"],
  ["not for one game in the middle of a chapter", { group: group(false) }, null],
  ["not once the game is under way", { table: { round: 2 } }, null],
  ["not in a practice", { practice: true }, null],
  ["not without chapters", { chapter: null }, null],
])("an opening is due %s", (_, change, name) => {
  expect(openingFor({ ...start, ...change })).toBe(name);
});

it("ends a journey only with a win that counted, in its last scenario", () => {
  const last = { result: "won", abandoned: false, group: group(true, true), number: 50 } as const;
  expect(endsJourney(last)).toBe(true);
  expect(endsJourney({ ...last, result: "lost" })).toBe(false);
  expect(endsJourney({ ...last, abandoned: true })).toBe(false);
  expect(endsJourney({ ...last, group: group(true) })).toBe(false);
  const halfway: GroupSummary = { ...group(true), ending: { scenario: 25, art: "summit" } };
  expect(endsJourney({ ...last, group: halfway, number: 25 })).toBe(true);
  expect(endsJourney({ ...last, group: halfway, number: 26 })).toBe(false);
});

const tables = ["tables", "voyage"]
  .map((name) => readFileSync(new URL(`tables/${name}.css`, import.meta.url), "utf8"))
  .join("");

it("gives each landscape a sound of its own, and a table of its own in each theme", () => {
  const landscapes = Object.keys(voices);
  expect(new Set(Object.values(voices).map((voice) => JSON.stringify(voice))).size).toBe(10);
  const surfaces = landscapes
    .flatMap((art) => [`"${art}"] {`, `"${art}"][data-theme="dark"] {`])
    .map((rule) => tables.split(rule)[1]?.match(/--wood: (#\w+)/)?.[1]);
  expect(new Set(surfaces.filter(Boolean)).size).toBe(20);
});
