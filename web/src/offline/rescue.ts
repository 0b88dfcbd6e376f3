/**
 * When WebKit's storage process dies, as it may while a phone sleeps, no worker of that page can
 * open IndexedDB again: only a reload mends it. What was unsaved crosses the reload in localStorage.
 */

import { readStored, writeStored } from "../settings";
import type { Unsaved } from "./protocol";

const storageKey = "rescue.v1";

function isUnsaved(value: unknown): value is Unsaved {
  const { key, text, after } = Object(value);
  return typeof key === "string" && (text === null || typeof text === "string") && after >= 0;
}

export function rescued(): Unsaved[] {
  const saved = readStored(storageKey);
  return Array.isArray(saved) ? saved.filter(isUnsaved) : [];
}

/** Keeps these beside any other tab's, and says whether there was room. */
export function rescue(documents: Unsaved[]): boolean {
  const others = rescued().filter((old) => !documents.some(({ key }) => key === old.key));
  return documents.length === 0 || writeStored(storageKey, [...others, ...documents]);
}

/** Lets go of these, which the database has again. */
export function release(documents: Unsaved[]): void {
  const isSaved = (old: Unsaved) =>
    documents.some(({ key, text }) => key === old.key && text === old.text);
  if (documents.length > 0)
    writeStored(
      storageKey,
      rescued().filter((old) => !isSaved(old)),
    );
}
