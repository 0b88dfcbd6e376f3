/** A scenario as the form holds it. Only the service says whether one is valid. */

import { LANGUAGES, type Language, type Localised } from "../../i18n";
import type { Place, Rolls, Who } from "../../transport";

export const PLACES = ["first", "second", "third"] as const;
export const WHOS = ["each", "any", "team", ...PLACES] as const;
export const COUNTS = ["tricks", "monkeys", "streak", "colours", "poses", "leads"] as const;
export const ROUNDS = [1, 2, 3, 4, 5, 6] as const;
export const COLOURS = ["brown", "white", "grey"] as const;
export const POSES = ["back", "standing", "side", "upside-down"] as const;
export const USES = ["trump", "reroll", "show", "turn"] as const;
export const TRAITS = ["open", "open_colours", "blind", "deaf", "mute", "box"] as const;
export const POOLS = [0, 1, 2, 3] as const;
export const COMPARISONS = ["more_than", "fewer_than", "same_as"] as const;

type Colour = (typeof COLOURS)[number];

// A file may give one value for a list. The service writes the list, and so the form holds that.

export interface Pattern {
  colour?: Colour[];
  pose?: (typeof POSES)[number][];
  trump?: boolean;
}

/** What to count. */
export interface Measure extends Pattern {
  count?: (typeof COUNTS)[number];
  rounds?: number[];
  led?: Colour[];
  holds?: Pattern[];
  sum?: number[];
}

export type Comparison = Place | Place[] | "others" | Measure;

/** In a task it has no `who`. With `any_of` it has nothing else. */
export interface Goal extends Measure, Partial<Record<(typeof COMPARISONS)[number], Comparison>> {
  who?: Who;
  exactly?: number | number[] | "bid";
  at_least?: number;
  at_most?: number;
  within?: number;
  always?: boolean;
  order?: number;
  any_of?: Goal[];
}

export interface Task {
  name?: Localised;
  goal: Goal[];
}

export interface TableRules extends Partial<Record<(typeof TRAITS)[number], Place[]>> {
  signals?: boolean | number[];
  inverted?: boolean | number[];
  no_lead?: Colour[];
  trump_colour?: Colour;
  rotate?: boolean;
  pass?: "left" | "right";
  tells?: number;
}

export interface Design {
  format: 1 | 2;
  name: Localised;
  story?: Localised;
  bananas?: { uses?: (typeof USES)[number][]; limit?: number };
  table?: TableRules;
  odds?: Rolls;
  goal?: Goal[];
  task?: Task[];
  house_rules?: Localised[];
}

export const taskGoal = (): Goal => ({ count: "tricks", at_least: 1 });
export const firstGoal = (): Goal => ({ who: "each", ...taskGoal() });

/** `items` with the one at `index` replaced, or without it. */
export const replaced = <T>(items: readonly T[], index: number, ...item: [T] | []): T[] => [
  ...items.slice(0, index),
  ...item,
  ...items.slice(index + 1),
];

/** `value` with `change` made. A key set to nothing or to an empty list is left out. */
export function changed<T extends object>(value: T, change: Partial<T>): T {
  const isEmpty = (item: unknown) => item === undefined || (Array.isArray(item) && !item.length);
  const entries = Object.entries({ ...value, ...change });
  return Object.fromEntries(entries.filter(([, item]) => !isEmpty(item))) as T;
}

/** Format 2 takes every key. The service writes format 1 wherever that will do. */
export const edited = (design: Design, change: Partial<Design>): Design =>
  changed(design, { ...change, format: 2 });

/** Whether the goal is one player's: a place's, or a task's taker's. */
export const isOnePlayer = (who: Who | undefined) => !who || PLACES.some((place) => place === who);
export const canBid = (who: Who | undefined) => who === "each" || isOnePlayer(who);
export const isSecondCount = (rivals: Comparison | undefined): rivals is Measure =>
  typeof rivals === "object" && !Array.isArray(rivals);
export const placeList = (rivals: Comparison | undefined): Place[] =>
  PLACES.filter((place) => [rivals].flat().includes(place));

/** The goal for somebody else, or for a task, without the bounds that the form hides for them. */
export function withWho(goal: Goal, who: Who | undefined): Goal {
  if (goal.any_of) return { any_of: goal.any_of.map((way) => withWho(way, who)) };
  function kept(rivals: Comparison | undefined) {
    if (isSecondCount(rivals)) return rivals;
    if (!isOnePlayer(who)) return undefined;
    return rivals === "others" ? rivals : placeList(rivals).filter((place) => place !== who);
  }
  return changed(goal, {
    who,
    exactly: goal.exactly === "bid" && !canBid(who) ? undefined : goal.exactly,
    within: who === "each" ? goal.within : undefined,
    more_than: kept(goal.more_than),
    fewer_than: kept(goal.fewer_than),
    same_as: kept(goal.same_as),
  });
}

/** The game's languages, and any others that these texts were written in. */
export function languagesOf(...texts: (Localised | undefined)[]): Language[] {
  const written = texts.flatMap((text) => (typeof text === "object" ? Object.keys(text) : []));
  return [...new Set([...LANGUAGES, ...written])];
}

/** What the form shows for one language. One string for all goes under `own`, the page's. */
export function wording(text: Localised | undefined, language: Language, own: Language): string {
  if (typeof text === "string") return language === own ? text : "";
  return text?.[language] ?? "";
}

/** `text` after typing in one language. Written in `own` alone, it stays one string for all. */
export function reworded(
  text: Localised | undefined,
  language: Language,
  own: Language,
  typed: string,
): Localised {
  const written = languagesOf(text)
    .map((each) => [each, each === language ? typed : wording(text, each, own)] as const)
    .filter(([, words]) => words !== "");
  if (written.some(([each]) => each !== own)) return Object.fromEntries(written);
  return written[0]?.[1] ?? "";
}

/** As in a group's games, counted odds replace the assumed ones but never a scenario's own. */
export function withOdds(design: Design, odds: Rolls | undefined): Design {
  return odds && !design.odds ? { ...design, odds } : design;
}

/** A name as the start of a file's name, safe on every system. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  return [...words.join("-")].slice(0, 60).join("");
}

/** Goals are numbered through the scenario's own and then each task's, as in a report. */
export const firstNumberIn = ({ goal = [], task = [] }: Design, index: number) =>
  1 + goal.length + task.slice(0, index).flatMap((earlier) => earlier.goal).length;
