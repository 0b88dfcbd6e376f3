/** A scenario as the form holds it. Only the service says whether one is valid. */

import { LANGUAGES, type Language, type Localised } from "../../i18n";
import type {
  Place,
  Rolls,
  Scenario,
  Who,
  Goal as WrittenGoal,
  TableRules as WrittenRules,
} from "../../transport";

export const PLACES = ["first", "second", "third"] as const;
export const WHOS = ["each", "any", "team", ...PLACES] as const;
export const COUNTS = ["tricks", "monkeys", "streak", "colours", "poses"] as const;
export const ROUNDS = [1, 2, 3, 4, 5, 6] as const;
export const COLOURS = ["brown", "white", "grey"] as const;
export const POSES = ["back", "standing", "side", "upside-down"] as const;
export const USES = ["trump", "reroll", "show"] as const;
export const TRAITS = ["open", "open_colours", "blind", "deaf", "mute", "box"] as const;
export const POOLS = [0, 1, 2, 3] as const;

/** A file may give one value for a list. The form always holds the list. */
type AsLists<T> = {
  [K in keyof T]: [Extract<T[K], unknown[]>] extends [never] ? T[K] : Extract<T[K], unknown[]>;
};

type Rivals = "more_than" | "fewer_than";
export type Goal = AsLists<Omit<WrittenGoal, Rivals>> & Pick<WrittenGoal, Rivals>;
export type TableRules = AsLists<WrittenRules>;
export type Design = Omit<Scenario, "bananas" | "table" | "goal"> & {
  bananas?: AsLists<NonNullable<Scenario["bananas"]>>;
  table?: TableRules;
  goal: Goal[];
};

export const firstGoal = (): Goal => ({ who: "each", count: "tricks", at_least: 1 });

/** `value` with `change` made. A key set to nothing or to an empty list is left out. */
export function changed<T extends object>(value: T, change: Partial<T>): T {
  const isEmpty = (item: unknown) => item === undefined || (Array.isArray(item) && !item.length);
  const entries = Object.entries({ ...value, ...change });
  return Object.fromEntries(entries.filter(([, item]) => !isEmpty(item))) as T;
}

/** A key of format 2 is refused in a scenario that says format 1. */
export function withFormat(design: Design): Design {
  const newer = design.table?.no_lead || design.goal.some((goal) => goal.order);
  return { ...design, format: newer ? 2 : 1 };
}

export const isPlace = (who: Who): who is Place => PLACES.some((place) => place === who);
export const canBid = (who: Who) => who === "each" || isPlace(who);
export const placeList = (places: Place | Place[] = []): Place[] => [places].flat();

/** The goal for somebody else, without the bounds that the form no longer shows for them. */
export function withWho(goal: Goal, who: Who): Goal {
  const rivals = (places: Goal["more_than"]) =>
    isPlace(who) ? placeList(places).filter((place) => place !== who) : [];
  return changed(goal, {
    who,
    exactly: goal.exactly === "bid" && !canBid(who) ? undefined : goal.exactly,
    more_than: rivals(goal.more_than),
    fewer_than: rivals(goal.fewer_than),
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
