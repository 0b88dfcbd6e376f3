import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { Table } from "../transport";
import { createPacer, type GameState } from "./pacing";
import { afterOne, afterTwo, opening, secondRound } from "./testing";
import { duration } from "./timing";

function state(turn: number, table: Table, more: Partial<GameState> = {}): GameState {
  const room = { code: "BCDFGH", game: 1, seat: 0, phase: "playing", legal: [] };
  return { ...room, turn, table, ...more } as GameState;
}

/** A pacer that has been sent a whole trick at once, as a table of bots would send it. */
function afterBurst() {
  const pacer = createPacer(state(0, opening));
  vi.runAllTimers();
  for (const [index, table] of [afterOne, afterTwo, secondRound].entries()) {
    pacer.push(state(index + 1, table));
  }
  return pacer;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("shows a burst of states one by one, and settles only after the last", () => {
  const { shown } = afterBurst();
  expect(shown.get()).toMatchObject({ settled: false, state: { table: afterOne } });
  vi.advanceTimersByTime(duration("move"));
  expect(shown.get()).toMatchObject({ settled: false, state: { table: afterTwo } });
  vi.runAllTimers();
  expect(shown.get()).toMatchObject({ settled: true, state: { table: secondRound } });
});

it("holds a finished trick, with the old poses in hand, before the next roll", () => {
  const { shown } = afterBurst();
  vi.advanceTimersByTime(2 * duration("move") + duration("trick") - 1);
  const { table } = shown.get().state;
  expect(table).toMatchObject({ round: 1, to_move: null, tricks: secondRound.tricks });
  expect(table.seats.map(({ hand }) => hand)).toEqual([["b1"], ["??"], ["g?"]]);
  vi.advanceTimersByTime(1);
  expect(shown.get().state.table).toBe(secondRound);
});

it("takes news that is no move without a pause", () => {
  const pacer = createPacer(state(0, opening));
  vi.runAllTimers();
  pacer.push(state(0, opening, { version: 9 }));
  expect(pacer.shown.get()).toMatchObject({ settled: true, state: { version: 9 } });
});

it.each([{ game: 2 }, { seat: 1 as const }])("drops its queue at once on %o", (change) => {
  const pacer = afterBurst();
  const other = state(4, secondRound, change);
  pacer.push(other);
  expect(pacer.shown.get().state).toBe(other);
  vi.runAllTimers();
  expect(pacer.shown.get()).toEqual({ state: other, settled: true });
});

it("cuts one pause short when hurried", () => {
  const pacer = afterBurst();
  pacer.hurry();
  expect(pacer.shown.get().state.table).toBe(afterTwo);
});

it("opens on an empty mat when others have led before the page arrived", () => {
  const { shown } = createPacer(state(2, afterTwo, { seat: 2 }), true);
  const seen = [shown.get().state.table];
  shown.subscribe(() => shown.get().settled || seen.push(shown.get().state.table));
  vi.runAllTimers();
  expect(seen.map(({ trick, to_move, led }) => [trick.length, to_move, led])).toEqual([
    [0, 0, null],
    [1, 1, "b"],
    [2, 2, "b"],
  ]);
  expect(seen[0]?.seats).toEqual(opening.seats);
});

it("does not take back a player's own monkey after a reload", () => {
  expect(createPacer(state(2, afterTwo), true).shown.get().state.table).toBe(afterTwo);
});
