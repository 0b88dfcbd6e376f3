import { useEffect } from "preact/hooks";
import { errorText, t } from "../../i18n";
import {
  type ApiError,
  type Connection,
  forgetSeat,
  type HeldRoom,
  isRefusal,
  type RoomState,
  SEATS,
  type Seat,
  type SeatActions,
  type SeatKey,
  useRooms,
} from "../../transport";
import { toast } from "../../ui";

export interface HeldSeat extends SeatKey {
  /** This seat's own state, hand included. */
  state: RoomState;
  actions: SeatActions;
}

/** A room as one device takes part in it: with one seat, with several, or with none. */
export interface Sitting {
  /** What everybody at this device may see: its one seat's state, or else a spectator's. */
  state: RoomState;
  held: HeldSeat[];
  /** Whether a hand is covered until its player asks for it. */
  shared: boolean;
  /** The host's powers, if the host is at this device. */
  host: SeatActions | undefined;
}

export interface FollowedSitting {
  /** Null until every state has arrived. */
  sitting: Sitting | null;
  connection: Connection;
  refusal: ApiError | undefined;
}

export function useSitting({ code, keys, covered = false }: HeldRoom): FollowedSitting {
  const tokens = keys.map((key) => key.token);
  const shared = keys.length > 1 || covered;
  const rooms = useRooms(code, keys.length === 1 && !shared ? tokens : [...tokens, undefined]);

  // A room that is not found may be in another data folder, so its seats are kept.
  const ended = tokens.find((_, index) => isRefusal(rooms[index]?.refusal, "bad_token"));
  useEffect(() => {
    if (!ended) return;
    forgetSeat(code, ended);
    toast(t("room:news.seatGone"));
  }, [code, ended]);

  const state = rooms.at(-1)?.state;
  const held = keys.flatMap((key, index) => {
    const room = rooms[index];
    return room?.state ? [{ ...key, state: room.state, actions: room.actions }] : [];
  });
  const host = held.find(({ seat }) => seat === state?.host)?.actions;
  return {
    sitting: state && held.length === keys.length ? { state, held, shared, host } : null,
    connection: rooms.find((room) => room.connection !== "live")?.connection ?? "live",
    refusal: rooms
      .map((room) => room.refusal)
      .find((refusal) => isRefusal(refusal, "no_such_room")),
  };
}

export function heldSeat({ held }: Sitting, seat: Seat | null | undefined): HeldSeat | undefined {
  return held.find((own) => own.seat === seat);
}

/** The seats that people hold, whether they are present or not. */
export function people(state: RoomState): Seat[] {
  return SEATS.filter((seat) => state.seats[seat].player === "human" && state.seats[seat].taken);
}

export function freeSeats(state: RoomState): Seat[] {
  return SEATS.filter((seat) => state.seats[seat].player === "human" && !state.seats[seat].taken);
}

/** The people at other devices. */
export function others(sitting: Sitting): Seat[] {
  return people(sitting.state).filter((seat) => !heldSeat(sitting, seat));
}

/** Tells the player why a press came to nothing, unless an earlier press had already done it. */
export function attempt(action: Promise<unknown>): Promise<unknown> {
  return action.catch((error) => {
    if (!isRefusal(error, "stale_turn", "stale_game")) toast(errorText(error));
  });
}
