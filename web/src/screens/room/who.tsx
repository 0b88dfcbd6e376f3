import { Portrait } from "../../art";
import { seatPlayers } from "../../board";
import type { RoomState, Seat } from "../../transport";
import { Icon } from "../../ui";

export const nameOf = (state: RoomState, seat: Seat): string => seatPlayers(state)[seat].name;

export function SeatPortrait({ state, seat }: { state: RoomState; seat: Seat }) {
  const { player, taken } = state.seats[seat];
  const free = player === "human" && !taken;
  return (
    <span class="seat-portrait">
      {free ? <Icon name="plus" /> : <Portrait of={seatPlayers(state)[seat].portrait} />}
    </span>
  );
}
