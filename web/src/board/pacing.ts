import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { createStore, useStore } from "../settings";
import type { RoomState, Table } from "../transport";
import { type Change, changes, follows } from "./changes";
import { duration } from "./timing";

/** A room whose game has begun. */
export type GameState = RoomState & { table: Table };

/** What is on screen. `settled` means that it is the newest state and nothing is moving. */
export interface Shown {
  state: GameState;
  settled: boolean;
  /** The monkeys are in the air. */
  rolling?: boolean;
}

/** More than a round behind, as after a spell in the background, is not worth watching. */
const longestQueue = 14;

/** The room as it was at each of the service's frames after the first `seen` events. */
function framesAfter(seen: number, state: GameState, room: GameState): GameState[] {
  return state.frames
    .filter(({ events }) => events > seen)
    .map(({ table }) => ({ ...room, legal: [], table }));
}

/** The steps from `last`, which is on screen or queued, to `state`. */
function stepsTo(state: GameState, last: GameState): GameState[] {
  const steps = framesAfter(last.view?.events.length ?? 0, state, last);
  // The last trick is seen before the result is.
  if (state.table.phase === "over") steps.push({ ...last, legal: [], table: state.table });
  return [...steps, state];
}

/** A game opens on its first roll, though bots may have led before the page has even asked. */
function opening(state: GameState): GameState[] {
  return state.table.tricks.length > 0 ? [state] : [...framesAfter(0, state, state), state];
}

/** How long `after` stays before anything else may happen. */
function pause(kinds: readonly Change["kind"][], after: GameState): number {
  if (kinds.includes("decided")) return duration("trick");
  if (kinds.includes("rolled") || kinds.includes("rerolled")) {
    const collect = kinds.includes("collected") ? duration("collect") : 0;
    return collect + duration("tumble") + duration("gather") + 5 * duration("stagger");
  }
  if (kinds.length === 0 || after.phase === "over") return 0;
  return duration(after.legal.length > 0 ? "travel" : "move");
}

const sameGame = (a: RoomState, b: RoomState) =>
  a.code === b.code && a.game === b.game && a.seat === b.seat;

/** Shows states one at a time, each for long enough to follow, however fast they are pushed. */
export function createPacer(arrival: GameState, fromOpening = false) {
  let queue = fromOpening ? opening(arrival) : [arrival];
  const first = queue.shift() as GameState;
  const shown = createStore<Shown>({ state: first, settled: false });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(state: GameState, before: Table | null) {
    clearTimeout(timer);
    const kinds = changes(before, state.table).map((change) => change.kind);
    timer = setTimeout(advance, pause(kinds, state));
    shown.set({ state, settled: false, rolling: kinds.includes("rolled") });
  }

  function advance() {
    clearTimeout(timer);
    const { state } = shown.get();
    const next = queue.shift();
    if (next) show(next, state.table);
    else shown.set({ state, settled: true });
  }

  function push(state: GameState) {
    const now = shown.get();
    const last = queue.at(-1) ?? now.state;
    if (sameGame(last, state) && state.turn === last.turn && state.phase === last.phase) {
      // Nothing moved: somebody came, went or reacted.
      if (queue.length > 0) queue[queue.length - 1] = state;
      else shown.set({ ...now, state });
      return;
    }
    const steps = stepsTo(state, last);
    const watchable =
      sameGame(last, state) &&
      follows(last.table, (steps[0] as GameState).table) &&
      queue.length + steps.length <= longestQueue;
    if (watchable) {
      queue.push(...steps);
      if (now.settled) advance();
    } else {
      queue = [];
      show(state, state.game === last.game ? state.table : null);
    }
  }

  show(first, null);
  return { shown, push, hurry: advance, stop: () => clearTimeout(timer) };
}

/** The state to draw while `latest` may be well ahead, and a way to cut the present pause short. */
export function usePaced(latest: GameState, fromOpening: boolean): Shown & { hurry: () => void } {
  const [pacer] = useState(() => createPacer(latest, fromOpening));
  useLayoutEffect(() => pacer.push(latest), [latest]);
  useEffect(() => pacer.stop, []);
  return { ...useStore(pacer.shown), hurry: pacer.hurry };
}
