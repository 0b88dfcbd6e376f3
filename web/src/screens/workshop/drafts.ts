/** The scenarios being made on this device. Every change is stored at once, valid or not. */

import * as v from "valibot";
import { navigate } from "../../app";
import { createStore, readStored, useStore, writeStored } from "../../settings";
import { soundItems } from "../../settings/checks";
import type { Design } from "./scenario";

export interface Draft {
  id: string;
  design: Design;
  /** What it was at first, to compare with. */
  origin: Design;
  /** In milliseconds since 1970. */
  changed: number;
}

const storageKey = "drafts.v1";

/** No more than the form needs to draw it: the service says what else is wrong. */
const StoredGoals = v.array(v.object({ any_of: v.optional(v.array(v.object({}))) }));
export const StoredDesign = v.object({
  goal: v.optional(StoredGoals),
  task: v.optional(v.array(v.object({ goal: StoredGoals }))),
  house_rules: v.optional(v.array(v.unknown())),
});
const StoredDraft = v.object({
  id: v.string(),
  design: StoredDesign,
  origin: StoredDesign,
  changed: v.number(),
});

function stored(): unknown[] {
  const saved = readStored(storageKey);
  return Array.isArray(saved) ? saved : [];
}

const read = () => soundItems(StoredDraft, stored()) as Draft[];

/** The one changed last comes first. */
export const drafts = createStore(read());
globalThis.addEventListener?.("storage", () => drafts.set(read()));

export const useDrafts = (): Draft[] => useStore(drafts);

/** Reads afresh, since another tab may have written, and leaves alone what it cannot read. */
function replace(id: string, draft?: Draft): void {
  const others = stored().filter((entry) => Object(entry).id !== id);
  writeStored(storageKey, draft ? [draft, ...others] : others);
  drafts.set(read());
}

export function saveDraft(draft: Draft): void {
  replace(draft.id, { ...draft, changed: Date.now() });
}

export const removeDraft = (id: string): void => replace(id);

export function addDraft(design: Design, origin = design): Draft {
  // The letter keeps an ID apart from a campaign's numbers.
  const id = `d${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  const draft = { id, design, origin, changed: Date.now() };
  replace(id, draft);
  return draft;
}

export const sameDesign = (a: Design, b: Design) =>
  JSON.stringify({ ...a, format: 2 }) === JSON.stringify({ ...b, format: 2 });

/** Opens the editor on `design`. Opening the same thing twice makes no second draft. */
export function edit(design: Design): void {
  const draft = read().find((other) => sameDesign(other.design, design)) ?? addDraft(design);
  navigate(`/workshop/edit/${draft.id}`);
}
