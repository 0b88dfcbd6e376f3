import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { createStore, useStore } from "../settings";
import type { Monkey, RoomState, Table } from "../transport";
import { allPlays, type Change, changes, follows } from "./changes";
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
const longestQueue = 12;

/** A hand without a monkey that was played from it, however much of that monkey the hand shows. */
function without(hand: readonly Monkey[], monkey: Monkey): Monkey[] {
  const gone = [monkey, `${monkey[0]}?`, "??"]
    .map((written) => hand.indexOf(written))
    .find((index) => index >= 0);
  return hand.filter((_, index) => index !== (gone ?? hand.findIndex((m) => m[0] === monkey[0])));
}

/**
 * The moment between a trick's last monkey and the next roll. The service sends both in one state,
 * so without this the trick would vanish before anyone had seen it.
 */
function trickComplete(before: Table, after: Table): Table {
  const played = allPlays(after).slice(allPlays(before).length, after.tricks.length * 3);
  const seats = before.seats.map((seat, index) => {
    const play = played.find((candidate) => candidate.seat === index);
    return play ? { ...seat, hand: without(seat.hand, play.monkey) } : seat;
  }) as Table["seats"];
  const still = { to_move: null, trick: [], options: [], blocked: [] };
  return {
    ...before,
    ...still,
    phase: "roll",
    seats,
    tricks: after.tricks,
    bananas: after.bananas,
  };
}

/**
 * The states before `state`, if it is early in the first trick and others have played all of that.
 * Bots lead before the page has even asked, and a game should open on the roll and an empty mat.
 */
function missedOpening(state: GameState): GameState[] {
  const { table } = state;
  if (table.tricks.length > 0 || table.trick.some((play) => play.seat === state.seat)) return [];
  return table.trick.map((next, made) => {
    const seats = table.seats.map((seat, index) => {
      const later = table.trick.slice(made).find((play) => play.seat === index);
      if (!later) return seat;
      const monkey = seat.hand.includes("??") ? "??" : later.monkey;
      return { ...seat, hand: [...seat.hand, monkey], lacks: [] };
    }) as Table["seats"];
    const trick = table.trick.slice(0, made);
    const undecided = { to_move: next.seat, winning: null, options: [], blocked: [] };
    const led = made > 0 ? table.led : null;
    return { ...state, legal: [], table: { ...table, ...undecided, seats, trick, led } };
  });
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
  let queue = [...(fromOpening ? missedOpening(arrival) : []), arrival];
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
    if (
      !sameGame(last, state) ||
      !follows(last.table, state.table) ||
      queue.length > longestQueue
    ) {
      queue = [];
      show(state, state.game === last.game ? state.table : null);
    } else if (state.turn === last.turn && state.phase === last.phase) {
      // Nothing moved: somebody came, went or reacted.
      if (queue.length > 0) queue[queue.length - 1] = state;
      else shown.set({ ...now, state });
    } else {
      if (state.table.tricks.length > last.table.tricks.length) {
        queue.push({ ...last, legal: [], table: trickComplete(last.table, state.table) });
      }
      queue.push(state);
      if (now.settled) advance();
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
