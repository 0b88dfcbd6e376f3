import { navigate } from "../app";
import { readStored, writeStored } from "../settings";
import type { GameRecord } from "../transport";

/** A game to step through. `names` are its players', where they are known. */
export interface OpenedGame {
  record: GameRecord;
  names?: readonly (string | null)[];
  practice?: boolean;
}

const storageKey = "replay.v1";

/** Shows a record that has no link of its own. It is kept on the device, so a reload finds it. */
export function openReplay(record: GameRecord, names?: OpenedGame["names"]): void {
  writeStored(storageKey, { record, names });
  navigate("/replay/opened");
}

/** The record last opened, which the service checks when it is replayed. */
export function openedGame(): OpenedGame | null {
  const { record, names } = Object(readStored(storageKey));
  return record ? { record, names: Array.isArray(names) ? names : undefined } : null;
}
