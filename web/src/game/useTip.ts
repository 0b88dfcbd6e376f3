import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../board";
import { useStore } from "../settings";
import { endLesson, learn, learnt, nextTip, type Tip, teaches } from "./tips";

/** The tip for a player at the table. Making a move counts as having read it: none blocks play. */
export function useTip(state: GameState, yourTurn: boolean, seated: boolean): Tip | null {
  const known = useStore(learnt);
  const playing = state.seat !== null && state.phase === "playing";
  const tip = playing ? nextTip(state.table, state.briefing, yourTurn, known) : null;

  const read = useRef<Tip | null>(null);
  if (yourTurn) read.current = tip;
  useLayoutEffect(() => {
    if (!yourTurn) return;
    // On a device that is passed around, a turn ends by taking its whole screen away.
    return () => {
      if (read.current && teaches(read.current)) learn(read.current.id);
    };
  }, [yourTurn]);

  const finished = seated && state.phase === "over" && !state.stopped;
  useLayoutEffect(() => {
    if (finished) endLesson();
  }, [finished]);
  return tip;
}
