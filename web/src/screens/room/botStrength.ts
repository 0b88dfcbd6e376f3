import { useEffect } from "preact/hooks";
import { readStored, useSettings, writeStored } from "../../settings";
import { SEATS } from "../../transport";
import { attempt, type Sitting } from "./sitting";

const storageKey = "table-bots.v1";

/**
 * Gives the host's bots the strength in the settings when that has changed since this device was
 * last at the table. Bots that were chosen in some other way are left alone until then.
 */
export function useBotStrength({ state: { code, seats }, host }: Sitting): void {
  const { bots } = useSettings();
  useEffect(() => {
    const last = Object(readStored(storageKey));
    writeStored(storageKey, { code, bots });
    if (!host || last.code !== code || last.bots === bots) return;
    for (const seat of SEATS) {
      if (seats[seat].player !== "human") attempt(host.assign(seat, bots));
    }
  }, [code, bots]);
}
