import { createStore } from "./store";

/** True while something is not saved on this device. The shell then says so. */
export const cannotSave = createStore(false);

const failing = new Set<string>();

/** Says whether one of the device's stores has all that it was given. */
export function noteSaving(store: "local" | "database", saved: boolean): void {
  if (saved) failing.delete(store);
  else failing.add(store);
  cannotSave.set(failing.size > 0);
}

let askedToPersist = false;

/** Unless asked to keep it, a browser may erase a site's storage: Safari after seven days unused. */
function persist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // Only a secure context has it. A refusal changes nothing that we could do.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** What could not be written, kept so that the game plays on until the page closes. */
const unsaved = new Map<string, string>();

const fullKey = (key: string) => `sambiki.${key}`;

/** The JSON stored under `key`; undefined when it is absent, damaged or out of reach. */
export function readStored(key: string): unknown {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(fullKey(key));
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Stores `value` as JSON, and says whether it could. Full or forbidden storage sets `cannotSave`. */
export function writeStored(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  persist();
  try {
    localStorage.setItem(fullKey(key), text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  noteSaving("local", unsaved.size === 0);
  return !unsaved.has(key);
}
