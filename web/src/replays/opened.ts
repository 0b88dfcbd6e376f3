import * as v from "valibot";
import { navigate } from "../app";
import { readStored, writeStored } from "../settings";
import type { GameRecord, Leaver } from "../transport";

/** A game to step through. `names` are its players', where they are known. */
export interface OpenedGame {
  record: GameRecord;
  names?: readonly (string | null)[];
  left?: Leaver[];
  practice?: boolean;
}

const storageKey = "replay.v1";

const Stored = v.looseObject({
  record: v.custom<GameRecord>(Boolean),
  names: v.fallback(v.optional(v.array(v.nullable(v.string()))), undefined),
});

/**
 * Shows a record that has no link of its own. It is kept on the device, so a reload finds it. The
 * replay's back arrow leads to the present screen.
 */
export function openReplay(record: GameRecord, names?: OpenedGame["names"]): void {
  writeStored(storageKey, { record, names });
  navigate(`/replay/opened?${new URLSearchParams({ back: location.hash.slice(1) })}`);
}

/** The record last opened, which the service checks when it is replayed. */
export function openedGame(): OpenedGame | null {
  return v.parse(v.fallback(v.nullable(Stored), null), readStored(storageKey));
}
