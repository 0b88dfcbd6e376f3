import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../board";
import { useStore } from "../settings";
import { learn, learnt, lesson } from "./learnt";
import { IDEAS, nextTip, type Tip } from "./tips";

/**
 * The tip for a player at the table, if there is `room` to show one. Making a move beside it counts
 * as having read it: none blocks play.
 */
export function useTip(state: GameState, yourTurn: boolean, room: boolean): Tip | null {
  const known = useStore(learnt);
  const unwanted = useStore(lesson).ended === "skipped" ? IDEAS : [];
  const playing = room && state.seat !== null && state.phase === "playing";
  const tip = playing ? nextTip(state.table, state.briefing, [...known, ...unwanted]) : null;

  const read = useRef<Tip | null>(null);
  if (yourTurn) read.current = tip;
  useLayoutEffect(() => {
    if (!yourTurn) return;
    // On a device that is passed around, a turn ends by taking its whole screen away.
    return () => {
      if (read.current) learn(read.current.id);
    };
  }, [yourTurn]);
  return tip;
}
