import { useEffect } from "preact/hooks";
import { readStored, useSettings, writeStored } from "../../settings";
import { heldRooms, SEATS } from "../../transport";
import { attempt, type Sitting } from "./sitting";

const storageKey = "table-bots.v2";

/** For each room, the setting when this device was last there. Version 1 knew only one room. */
function lastStrengths(): Record<string, unknown> {
  const { code, bots } = Object(readStored("table-bots.v1"));
  return { [code]: bots, ...Object(readStored(storageKey)) };
}

/**
 * Gives the host's bots the strength in the settings when that has changed since this device was
 * last at the table. Bots that were chosen in some other way are left alone until then.
 */
export function useBotStrength({ state: { code, seats }, host }: Sitting): void {
  const { bots } = useSettings();
  useEffect(() => {
    const last = lastStrengths();
    const held = heldRooms.get().map((room) => [room.code, last[room.code]]);
    writeStored(storageKey, { ...Object.fromEntries(held), [code]: bots });
    if (!host || (last[code] ?? bots) === bots) return;
    for (const seat of SEATS) {
      if (seats[seat].player !== "human") attempt(host.assign(seat, bots));
    }
  }, [code, bots]);
}
