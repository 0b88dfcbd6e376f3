/** Asking the host for an away person's seat. The request outlives a reload of the page. */

import { useEffect } from "preact/hooks";
import { createStore, readStored, useStore, writeStored } from "../../settings";
import {
  claimSeat,
  isRefusal,
  type RoomState,
  rememberSeat,
  replaceToken,
  type Seat,
  type SeatKey,
  withOwnToken,
} from "../../transport";
import type { Sitting } from "./sitting";

interface Claim extends SeatKey {
  code: string;
  /** It lapses when the seat's own device returns. */
  ended?: "refused" | "lapsed";
}

const storageKey = "claim.v1";
const latest = createStore<Partial<Claim>>(Object(readStored(storageKey)));

function keep(claim: Claim | null) {
  writeStored(storageKey, claim?.ended ? null : claim);
  latest.set(claim ?? {});
}

export const dismissClaim = () => keep(null);

export function useClaim(code: string): Claim | undefined {
  const claim = useStore(latest);
  return claim.code === code ? (claim as Claim) : undefined;
}

export async function askForSeat({ state: { code, names }, host }: Sitting, seat: Seat) {
  const { id, token } = await withOwnToken(code, (token) =>
    claimSeat(code, seat, { name: names[seat] ?? "", token }),
  );
  keep({ code, seat, token });
  await host?.answerClaim(seat, id, true);
}

/** A state does not say how the host answered; only the new token can find out. */
export function useClaimAnswer({ code, seats, version }: RoomState): void {
  const claim = useClaim(code);
  useEffect(() => {
    if (!claim || claim.ended || seats[claim.seat]?.claim) return;
    const { player, taken, away } = seats[claim.seat];
    const ended = player === "human" && taken && !away ? "lapsed" : "refused";
    // The device that was lost may turn up again, and must then hold the seat no more.
    replaceToken(code, claim.token, claim.token).then(
      () => {
        keep(null);
        rememberSeat(code, claim);
      },
      (error) => isRefusal(error, "bad_token") && keep({ ...claim, ended }),
    );
  }, [claim, version]);
}
