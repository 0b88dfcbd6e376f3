/** The versions of each draft that the gauge has measured, kept on this device. */

import * as v from "valibot";
import type { Localised } from "../../../i18n";
import { createStore, readStored, useStore, writeStored } from "../../../settings";
import { soundItems } from "../../../settings/checks";
import type { WinRate } from "../../../transport";
import { drafts, StoredDesign } from "../drafts";
import type { Design } from "../scenario";

export type Rules = Omit<Design, "name" | "story">;
export type Rate = Pick<WinRate, "games" | "win_rate" | "ci95">;

export interface Version {
  draft: string;
  /** From 1, in the order in which the draft's versions were first measured. */
  number: number;
  rules: Rules;
  /** Its goals, tasks and rules, as players read them. */
  lines: Localised[];
  /** The group's counted odds that it was measured with, if any. */
  counted: string;
  newcomers: Rate;
  good: Rate;
}

const storageKey = "versions.v1";
const keptForEachDraft = 30;
/** In characters: a small part of what a browser stores, so that drafts always have room. */
const keptInAll = 400_000;

const StoredRate = v.object({
  games: v.number(),
  win_rate: v.number(),
  ci95: v.tuple([v.number(), v.number()]),
});
const StoredVersion = v.object({
  draft: v.string(),
  number: v.number(),
  rules: StoredDesign,
  lines: v.array(v.union([v.string(), v.record(v.string(), v.string())])),
  counted: v.string(),
  newcomers: StoredRate,
  good: StoredRate,
});

const read = () => soundItems(StoredVersion, readStored(storageKey)) as Version[];

/** The one measured last comes first. */
export const versions = createStore(read());
globalThis.addEventListener?.("storage", () => versions.set(read()));

export const useVersions = (draft: string): Version[] =>
  useStore(versions)
    .filter((version) => version.draft === draft)
    .sort((a, b) => b.number - a.number);

export const rulesOf = ({ name, story, ...rules }: Design): Rules => rules;

/** Of rules as the service writes them. A task's name makes no new version. */
export const rulesKey = (rules: Rules) =>
  JSON.stringify({ ...rules, task: rules.task?.map(({ goal }) => goal) });

/** Adds a version, or brings one up to date. A rough figure never replaces a finer one. */
export function noteVersion(measured: Omit<Version, "number">): void {
  const all = read().filter(({ draft }) => drafts.get().some(({ id }) => id === draft));
  const own = all.filter(({ draft }) => draft === measured.draft);
  const known = own.find(({ rules }) => rulesKey(rules) === rulesKey(measured.rules));
  const finer = known?.counted === measured.counted && known.good.games > measured.good.games;
  const noted = {
    ...measured,
    ...(finer && { newcomers: known.newcomers, good: known.good }),
    number: known?.number ?? 1 + Math.max(0, ...own.map(({ number }) => number)),
  };
  const others = own.filter((version) => version !== known).slice(0, keptForEachDraft - 1);
  let size = 0;
  const kept = [noted, ...others, ...all.filter((version) => !own.includes(version))].filter(
    (version) => {
      size += JSON.stringify(version).length;
      return size <= keptInAll;
    },
  );
  writeStored(storageKey, kept);
  versions.set(kept);
}
