import { useEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../../settings";
import {
  claimSeat,
  getRoom,
  isRefusal,
  type RoomState,
  rememberSeat,
  type Seat,
  type SeatKey,
} from "../../transport";

const storageKey = "claim.v1";

function storedClaim(code: string): SeatKey | null {
  const saved = Object(readStored(storageKey));
  return saved.code === code ? { seat: saved.seat, token: saved.token } : null;
}

/** Asks the host for an away person's seat. The request outlives a reload of the page. */
export function useClaim(state: RoomState) {
  const { code, version } = state;
  const [pending, setPending] = useState(() => storedClaim(code));
  const [refused, setRefused] = useState(false);

  function keep(key: SeatKey | null) {
    writeStored(storageKey, key && { code, ...key });
    setPending(key);
  }

  // A spectator's state does not say how the host answered; only the new token can find out.
  const waiting = pending !== null && Boolean(state.seats[pending.seat]?.claim);
  useEffect(() => {
    if (!pending || waiting) return;
    getRoom(code, pending.token).then(
      () => {
        keep(null);
        rememberSeat(code, pending);
      },
      (error) => {
        if (!isRefusal(error, "bad_token")) return;
        keep(null);
        setRefused(true);
      },
    );
  }, [pending, waiting, version]);

  async function ask(seat: Seat) {
    setRefused(false);
    keep(await claimSeat(code, seat, state.names[seat] ?? ""));
  }
  return { pending, refused, ask };
}
