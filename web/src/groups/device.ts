/** The groups whose secrets this device holds. */

import { createStore, readStored, useStore, writeStored } from "../settings";
import type { GroupKey } from "../transport";

export interface KnownGroup extends GroupKey {
  name: string;
  /** The codes of its latest games alone with bots, so that one left halfway is taken up again. */
  rooms: string[];
  /** This device has opened a room for it with other people. */
  shared?: boolean;
}

const storageKey = "groups.v1";

const isToken = (value: unknown): value is string =>
  typeof value === "string" && /^[\w-]+$/.test(value);

/** Keeps each sound entry of `saved`, so that one damaged group does not lose the others. */
export function parseKnownGroups(saved: unknown): KnownGroup[] {
  return (Array.isArray(saved) ? saved : []).flatMap((entry) => {
    const { id, secret, name, rooms, shared } = Object(entry);
    if (!isToken(id) || !isToken(secret)) return [];
    return {
      id,
      secret,
      name: typeof name === "string" ? name : "?",
      rooms: Array.isArray(rooms) ? rooms.filter(isToken) : [],
      ...(shared === true && { shared }),
    };
  });
}

const read = () => parseKnownGroups(readStored(storageKey));

/** The one used last comes first, and is the one that "Play now" plays for. */
export const knownGroups = createStore(read());
globalThis.addEventListener?.("storage", () => knownGroups.set(read()));

export const useKnownGroups = (): KnownGroup[] => useStore(knownGroups);

export const knownGroup = (id: string | null | undefined): KnownGroup | undefined =>
  knownGroups.get().find((group) => group.id === id);

/** Reads afresh before it writes, because another tab may have added a group meanwhile. */
function change(edit: (groups: KnownGroup[]) => KnownGroup[]): void {
  const changed = edit(read());
  writeStored(storageKey, changed);
  knownGroups.set(changed);
}

/** Adds a group or brings it up to date, and puts it first. */
export function rememberGroup(
  group: GroupKey & Partial<KnownGroup> & { name: string },
): KnownGroup {
  const before = knownGroup(group.id);
  const { id, secret, name, rooms = before?.rooms ?? [], shared = before?.shared } = group;
  const known = { id, secret, name, rooms, ...(shared && { shared }) };
  change((groups) => [known, ...groups.filter((other) => other.id !== id)]);
  return known;
}

export function forgetGroup(id: string): void {
  change((groups) => groups.filter((group) => group.id !== id));
}
