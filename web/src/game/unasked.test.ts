import { expect, it } from "vitest";
import { opening } from "../board/testing";
import type { Move, RoomState, Table } from "../transport";
import { unaskedMove } from "./unasked";

const plain: Move = { seat: 0, play: "b1" };

function turn(table: Partial<Table>, players: string[], stand_in: string | null = null) {
  const seats = players.map((player) => ({ player, stand_in }));
  return { seat: 0, seats, legal: [plain], table: { ...opening, ...table } } as RoomState;
}

const alone = ["human", "partner", "partner"];
const company = ["human", "partner", "human"];

it("makes a forced move beside other people only if they can see that it is forced", () => {
  const secret = { forced: { move: plain, obvious: false } };
  expect(unaskedMove(turn(secret, alone), false)).toBe(plain);
  expect(unaskedMove(turn(secret, company), false)).toBeUndefined();
  expect(unaskedMove(turn({ forced: { move: plain, obvious: true } }, company), false)).toBe(plain);
});

it("leaves a choice to its player, and any move to a stand-in", () => {
  expect(unaskedMove(turn({}, alone), false)).toBeUndefined();
  const forced = { move: plain, obvious: true };
  expect(unaskedMove(turn({ forced }, alone, "partner"), false)).toBeUndefined();
});

it("plays a game out with no banana and no tell", () => {
  const options = [
    { move: plain, winning: false },
    { move: { ...plain, banana: true }, winning: true },
    { move: { ...plain, turn: "up" }, winning: true },
    { move: { seat: 0, tell: "b" }, winning: null, banana: false },
    { move: { seat: 0, reroll: true }, winning: null, banana: true },
  ] as Table["options"];
  expect(unaskedMove(turn({ options }, company), true)).toBe(plain);
});
