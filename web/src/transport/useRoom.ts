import { useEffect, useMemo, useState } from "preact/hooks";
import { language } from "../i18n";
import { type SeatActions, seatActions } from "./calls";
import { transport } from "./current";
import type { ApiError, Connection } from "./transport";
import type { RoomState } from "./wire";

export interface FollowedRoom {
  /** The newest state; null until the first arrives. */
  state: RoomState | null;
  connection: Connection;
  /** Why the room cannot be followed at all. */
  refusal: ApiError | null;
  actions: SeatActions;
}

/** One subscription's news. A new code or token gets a new feed, so no state outlives its token. */
function createFeed(code: string, token: string | undefined, changed: () => void) {
  const room: FollowedRoom = {
    state: null,
    connection: "connecting",
    refusal: null,
    actions: seatActions(code, token, answered),
  };

  function update(change: Partial<FollowedRoom>) {
    Object.assign(room, change);
    changed();
  }

  /** An answer and a push race each other, so whichever comes second is dropped. */
  function answered(state: RoomState) {
    if (room.state && state.seat === room.state.seat && state.version > room.state.version)
      update({ state });
  }

  const follow = () => {
    // In a new language the same state comes again, and must be taken.
    room.connection = "connecting";
    return transport.subscribe(code, token, {
      state(state) {
        // After a reconnection the server is believed even if it was restored from an older backup.
        const fresh = room.connection !== "live";
        if (fresh || !room.state || state.version > room.state.version) update({ state });
      },
      connection(connection) {
        if (connection !== room.connection) update({ connection });
      },
      refused: (refusal) => update({ refusal }),
    });
  };
  return { room, follow };
}

/** Follows a room once for each token, and reconnects unaided. No token is a spectator. */
export function useRooms(code: string, tokens: readonly (string | undefined)[]): FollowedRoom[] {
  const [, setChanges] = useState(0);
  const feeds = useMemo(
    () => tokens.map((token) => createFeed(code, token, () => setChanges((count) => count + 1))),
    [code, tokens.join(" ")],
  );
  useEffect(() => {
    const stops = feeds.map((feed) => feed.follow());
    return () => {
      for (const stop of stops) stop();
    };
  }, [feeds, language.get()]);
  return feeds.map((feed) => ({ ...feed.room }));
}

export function useRoom(code: string, token?: string): FollowedRoom {
  return useRooms(code, [token])[0] as FollowedRoom;
}
