import { type GameState, kindsIn } from "../board";
import { useStore } from "../settings";
import { learnt, lesson } from "./learnt";
import { IDEAS, nextTip, type Tip } from "./tips";

/** The tip for a player at the table, if there is `room` to show one. */
export function useTip(state: GameState, room: boolean): Tip | null {
  const known = useStore(learnt);
  const unwanted = useStore(lesson).ended === "skipped" ? IDEAS : [];
  if (!room || state.seat === null || state.phase !== "playing") return null;
  return nextTip(
    state.table,
    state.briefing,
    [...known, ...unwanted],
    kindsIn(state.view?.scenario),
  );
}
