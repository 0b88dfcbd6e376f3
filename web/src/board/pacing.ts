import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { createStore, settings, useStore } from "../settings";
import type { RoomState, Table } from "../transport";
import { arrivalChanges, type Change, changes, follows } from "./changes";
import { duration } from "./timing";

/** A room whose game has begun. */
export type GameState = RoomState & { table: Table };

/** What is on screen. `settled` means that it is the newest state and nothing is moving. */
export interface Shown {
  state: GameState;
  settled: boolean;
  /** The monkeys are in the air, or about to be. */
  rolling?: boolean;
  /** The player's monkeys wait to be thrown, which `hurry` does. */
  held?: boolean;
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
  if (kinds.includes("decided") || kinds.includes("swapped")) return duration("trick");
  if (kinds.includes("rolled") || kinds.includes("rerolled")) {
    const collect = kinds.includes("collected") ? duration("collect") : 0;
    return collect + duration("tumble") + duration("gather");
  }
  if (kinds.includes("took")) return duration("journey");
  if (kinds.length === 0 || after.phase === "over") return 0;
  return duration(after.legal.length > 0 ? "travel" : "move");
}

const sameGame = (a: RoomState, b: RoomState) =>
  a.code === b.code && a.game === b.game && a.seat === b.seat;

/** How a game is come upon: on its `opening`, with a `roll` that the player has not seen, or `midway`. */
export type Entrance = "opening" | "roll" | "midway";

/** Shows states one at a time, each for long enough to follow, however fast they are pushed. */
export function createPacer(arrival: GameState, entrance: Entrance = "midway") {
  let queue = entrance === "opening" ? opening(arrival) : [arrival];
  const first = queue.shift() as GameState;
  const shown = createStore<Shown>({ state: first, settled: false });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(state: GameState, found: readonly Change[]) {
    clearTimeout(timer);
    const kinds = found.map((change) => change.kind);
    const rolling = kinds.includes("rolled");
    const held = rolling && state.seat !== null && settings.get().throwing === "hand";
    // A table that opens on its tasks is seen whole before the first of them goes.
    const look = state === first && queue.length > 0 ? duration("journey") : 0;
    timer = setTimeout(advance, held ? duration("hold") : Math.max(look, pause(kinds, state)));
    shown.set({ state, settled: false, rolling, held });
  }

  function advance() {
    clearTimeout(timer);
    const { state, held } = shown.get();
    if (held) {
      timer = setTimeout(advance, pause(["rolled"], state));
      shown.set({ state, settled: false, rolling: true });
      return;
    }
    const next = queue.shift();
    if (next) show(next, changes(state.table, next.table));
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
      show(state, changes(state.game === last.game ? state.table : null, state.table));
    }
  }

  show(first, arrivalChanges(first.table, entrance === "roll"));
  return { shown, push, hurry: advance, stop: () => clearTimeout(timer) };
}

/** The state to draw while `latest` may be well ahead, and a way to cut the present pause short. */
export function usePaced(latest: GameState, entrance: Entrance): Shown & { hurry: () => void } {
  const [pacer] = useState(() => createPacer(latest, entrance));
  useLayoutEffect(() => pacer.push(latest), [latest]);
  useEffect(() => pacer.stop, []);
  return { ...useStore(pacer.shown), hurry: pacer.hurry };
}
