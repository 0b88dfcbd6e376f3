import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { settings } from "../settings";
import type { Table } from "../transport";
import { createPacer, type GameState } from "./pacing";
import { afterOne, afterTwo, firstTrickDone, opening, secondRound } from "./testing";
import { duration } from "./timing";

const history = [opening, afterOne, afterTwo, firstTrickDone, secondRound];
const framesOf = (...tables: Table[]) =>
  tables.map((table) => ({ events: history.indexOf(table) + 2, table }));

function tablesShown({ shown }: ReturnType<typeof createPacer>): Table[] {
  const seen = [shown.get().state.table];
  shown.subscribe(() => {
    const { table } = shown.get().state;
    if (table !== seen.at(-1)) seen.push(table);
  });
  vi.runAllTimers();
  return seen;
}

function state(turn: number, table: Table, more: Partial<GameState> = {}): GameState {
  const room = { code: "BCDFGH", game: 1, seat: 0, phase: "playing", legal: [] };
  const events = Array(history.indexOf(table) + 2);
  const frames = table === secondRound ? framesOf(firstTrickDone) : [];
  return { ...room, turn, table, view: { events }, frames, ...more } as GameState;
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
  expect(shown.get().state.table).toBe(firstTrickDone);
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
  const arrival = state(2, afterTwo, { seat: 2, frames: framesOf(opening, afterOne) });
  expect(tablesShown(createPacer(arrival, "opening"))).toEqual([opening, afterOne, afterTwo]);
});

it("plays the frames of a state that skipped others, but for those already seen", () => {
  const pacer = createPacer(state(1, afterOne));
  pacer.push(state(3, secondRound, { frames: framesOf(...history.slice(0, -1)) }));
  expect(tablesShown(pacer)).toEqual(history.slice(1));
});

it("does not show the last trick again after a reload", () => {
  expect(tablesShown(createPacer(state(3, secondRound), "opening"))).toEqual([secondRound]);
});

it("holds a roll for the player's throw, and the next move until it has landed", () => {
  const pacer = createPacer(state(0, opening));
  pacer.push(state(1, afterOne));
  expect(pacer.shown.get()).toMatchObject({ held: true, settled: false });
  pacer.hurry();
  expect(pacer.shown.get()).toEqual({ state: state(0, opening), settled: false, rolling: true });
  vi.advanceTimersByTime(duration("tumble") + duration("gather"));
  expect(pacer.shown.get().state.table).toBe(afterOne);
});

it("throws for a player who does not", () => {
  const { shown } = createPacer(state(0, opening));
  vi.advanceTimersByTime(duration("hold") - 1);
  expect(shown.get().held).toBe(true);
  vi.advanceTimersByTime(1);
  expect(shown.get().held).toBeFalsy();
});

it("holds nothing for a spectator, or with the setting that throws at once", () => {
  expect(createPacer(state(0, opening, { seat: null })).shown.get().held).toBe(false);
  const before = settings.get();
  onTestFinished(() => settings.set(before));
  settings.set({ ...before, throwing: "auto" });
  expect(createPacer(state(0, opening)).shown.get().held).toBe(false);
});
