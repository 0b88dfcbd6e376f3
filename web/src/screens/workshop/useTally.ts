import { useState } from "preact/hooks";
import * as v from "valibot";
import { createStore, readStored, useStore, writeStored } from "../../settings";
import type { Rolls } from "../../transport";
import { POSES } from "./scenario";

const storageKey = "tally.v1";

export const noRolls: Rolls = { back: 0, standing: 0, side: 0, "upside-down": 0 };
export const totalRolls = (rolls: Rolls) => POSES.reduce((sum, pose) => sum + rolls[pose], 0);
export const sameRolls = (a: Rolls, b: Rolls) => POSES.every((pose) => a[pose] === b[pose]);

const StoredRolls = v.object(v.entriesFromList(POSES, v.fallback(v.number(), 0)));

const read = (): Rolls => v.parse(v.fallback(StoredRolls, noRolls), readStored(storageKey));

const tally = createStore(read());
globalThis.addEventListener?.("storage", () => tally.set(read()));

function store(counts: Rolls): void {
  writeStored(storageKey, counts);
  tally.set(counts);
}

/** The rolls counted on this device, stored at every tap. */
export function useTally() {
  const counts = useStore(tally);
  const [earlier, setEarlier] = useState<Rolls[]>([]);
  return {
    counts,
    setCounts(next: Rolls) {
      setEarlier([...earlier, counts]);
      store(next);
    },
    canUndo: earlier.length > 0,
    undo() {
      store(earlier.at(-1) ?? counts);
      setEarlier(earlier.slice(0, -1));
    },
  };
}
