import { useState } from "preact/hooks";
import type { Rolls } from "../../groups";
import { createStore, readStored, useStore, writeStored } from "../../settings";
import { POSES } from "./scenario";

const storageKey = "tally.v1";

export const noRolls: Rolls = { back: 0, standing: 0, side: 0, "upside-down": 0 };
export const totalRolls = (rolls: Rolls) => POSES.reduce((sum, pose) => sum + rolls[pose], 0);
export const sameRolls = (a: Rolls, b: Rolls) => POSES.every((pose) => a[pose] === b[pose]);

function read(): Rolls {
  const saved = Object(readStored(storageKey));
  const counts = POSES.map((pose) => [pose, Number.isFinite(saved[pose]) ? saved[pose] : 0]);
  return Object.fromEntries(counts);
}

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
