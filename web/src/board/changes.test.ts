import { beforeAll, describe, expect, it } from "vitest";
import { loadLanguage } from "../i18n";
import { type Colour, SEATS, type Seat, type Table } from "../transport";
import { announcement } from "./announce";
import { changes } from "./changes";
import { seatPlayers } from "./players";
import { afterOne, afterTwo, briefing, opening, secondRound } from "./testing";

const kinds = (before: Table | null, after: Table) =>
  changes(before, after).map(({ kind }) => kind);

describe("the difference of two tables", () => {
  it("is nothing when nothing moved", () => {
    expect(kinds(afterOne, structuredClone(afterOne))).toEqual([]);
  });

  it("finds a trick's end and the next roll, in order", () => {
    expect(kinds(afterTwo, secondRound)).toEqual(["played", "decided", "collected", "rolled"]);
  });

  it("finds a re-roll even when the poses come out the same", () => {
    const after = structuredClone(opening);
    after.seats[0].rerolls = 1;
    expect(changes(opening, after)).toEqual([{ kind: "rerolled", seat: 0 }]);
  });

  it("reports a goal once, when it is decided", () => {
    const failed: Table = { ...afterOne, goals: [{ status: "failed", progress: [] }] };
    expect(changes(afterOne, failed)).toEqual([{ kind: "goal", index: 0, status: "failed" }]);
    expect(kinds(failed, failed)).toEqual([]);
  });

  it("is not acted out backwards", () => {
    expect(kinds(secondRound, afterTwo)).toEqual([]);
  });

  it("shows the first roll on arrival, but no roll on a reload later in the game", () => {
    expect(kinds(null, opening)).toEqual(["rolled"]);
    expect(kinds(null, secondRound)).toEqual([]);
  });
});

describe("a screen reader", () => {
  beforeAll(() => loadLanguage("en"));

  it("hears each play, who took the trick and why, and the new round", () => {
    const players = seatPlayers({
      names: ["Ana", "partner", "<b>Bia</b>"],
      seat: 0,
    });
    expect(
      announcement(changes(afterTwo, secondRound), { table: secondRound, briefing, players }),
    ).toBe(
      "<b>Bia</b> plays: Brown monkey, on its back. You take the trick. Pose. Round 2: everyone rolls.",
    );
  });
});

describe("before the first roll", () => {
  const dealt: Table = { ...opening, phase: "pass" };
  const passing = (...colours: (Colour | "?" | null)[]) => {
    const table = structuredClone(dealt);
    for (const seat of SEATS) {
      table.seats[seat].pass = { to: ((seat + 1) % 3) as Seat, colour: colours[seat] ?? null };
    }
    return table;
  };
  const drafting = (taker: Seat | null): Table => ({
    ...dealt,
    tasks: [{ taker, status: "open", goals: [] }],
  });

  it("the monkeys change hands only with the third pick", () => {
    expect(kinds(passing("b"), passing("b", "?"))).toEqual(["picked"]);
    expect(kinds(passing("b", "?"), passing("b", "?", "g"))).toEqual(["picked", "swapped"]);
  });

  it("a task goes to its taker, and a step back in a replay is not acted out", () => {
    expect(changes(drafting(null), drafting(2))).toEqual([{ kind: "took", seat: 2, task: 0 }]);
    expect(kinds(drafting(2), drafting(null))).toEqual([]);
  });
});
