import * as v from "valibot";
import { navigate } from "../app";
import { readStored, writeStored } from "../settings";
import { type GameRecord, getGame, type Leaver } from "../transport";

/** A game to step through. `names` are its players', where they are known. */
export interface OpenedGame {
  record: GameRecord;
  /** Where the service stores it. */
  id?: string;
  names?: readonly (string | null)[];
  left?: Leaver[];
  practice?: boolean;
}

/** Whose eyes a replay opens with, and after how many events. */
type Place = { seat: string; step: string };

const storageKey = "replay.v1";

const StoredLeaver = v.object({
  seat: v.picklist([0, 1, 2]),
  name: v.string(),
  events: v.number(),
});
const Stored = v.looseObject({
  record: v.custom<GameRecord>(Boolean),
  id: v.fallback(v.optional(v.string()), undefined),
  names: v.fallback(v.optional(v.array(v.nullable(v.string()))), undefined),
  left: v.fallback(v.optional(v.array(StoredLeaver)), undefined),
});

/**
 * Shows a record that has no link of its own. It is kept on the device, so a reload finds it. The
 * replay's back arrow leads to the present screen.
 */
export function openReplay(
  record: GameRecord,
  known: Omit<OpenedGame, "record"> = {},
  place?: Place,
): void {
  writeStored(storageKey, { record, ...known });
  navigate(`/replay/opened?${new URLSearchParams({ ...place, back: location.hash.slice(1) })}`);
}

/** Only a game's link knows who left it and when. One from the terminal or an import has none. */
export async function openPastGame(
  key: string,
  record: GameRecord,
  names: OpenedGame["names"],
  place?: Place,
) {
  const linked = await getGame(key).catch(() => undefined);
  openReplay(record, { names, id: linked?.id, left: linked?.left }, place);
}

/** The record last opened, which the service checks when it is replayed. */
export function openedGame(): OpenedGame | null {
  return v.parse(v.fallback(v.nullable(Stored), null), readStored(storageKey));
}
