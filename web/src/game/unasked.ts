/** Moves that the page makes for a player: one with no alternative, and the rest of a safe game. */

import { useEffect, useState } from "preact/hooks";
import { duration } from "../board";
import { createStore, settings, useStore } from "../settings";
import { isRefusal, type Move, type RoomState, type SeatActions, type Table } from "../transport";

const gameKey = ({ code, game }: RoomState) => `${code} ${game}`;

/** The game that this device was told to play out, for every seat that it holds. */
const playedOut = createStore("");

export const playOut = (state: RoomState) => playedOut.set(gameKey(state));

export function usePlayingOut(state: RoomState | undefined): boolean {
  return useStore(playedOut) === (state && gameKey(state));
}

const costsBanana = (option: Table["options"][number]) =>
  "banana" in option
    ? option.banana
    : "turn" in option.move || ("banana" in option.move && option.move.banana);

export function unaskedMove(state: RoomState, playingOut: boolean): Move | undefined {
  const { table, seat, seats, legal } = state;
  if (!table || seat === null || legal.length === 0 || seats[seat].stand_in) return undefined;
  if (playingOut) {
    // Tells aside, the last free move of a talk is silence.
    return table.options.findLast((option) => !costsBanana(option) && !("tell" in option.move))
      ?.move;
  }
  if (settings.get().forced === "ask") return undefined;
  // Other people would learn from its speed that the hand had no other move.
  const alone = seats.every(({ player }, other) => other === seat || player !== "human");
  return table.forced && (alone || table.forced.obvious) ? table.forced.move : undefined;
}

/**
 * The move that will make itself once the table has `settled`. If it cannot be sent, the turn goes
 * back to the player.
 */
export function useUnasked(
  state: RoomState | undefined,
  settled: boolean,
  send: SeatActions["move"] | undefined,
): Move | undefined {
  const playingOut = usePlayingOut(state);
  const [failed, setFailed] = useState("");
  const id = `${state?.code} ${state?.turn}`;
  const move = state && settled && failed !== id ? unaskedMove(state, playingOut) : undefined;
  useEffect(() => {
    if (!state || !move) return;
    const make = () =>
      send?.(state.turn, move).catch((error) => isRefusal(error, "stale_turn") || setFailed(id));
    // A monkey or a task waits long enough for its player to see which it is.
    const timer = setTimeout(make, "say" in move || playingOut ? 0 : duration("move"));
    return () => clearTimeout(timer);
  }, [id, Boolean(move)]);
  return move;
}
