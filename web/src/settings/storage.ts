import { createStore } from "./store";

/** True once something could not be saved on this device. The shell then says so. */
export const cannotSave = createStore(false);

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

/** Stores `value` as JSON. Never throws: full or forbidden storage sets `cannotSave`. */
export function writeStored(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(fullKey(key), text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    cannotSave.set(true);
  }
}
