/** Hand-written tables for tests. Nothing in the page imports this. */

import type { BySeat, Play, Seat, Table, TableSeat } from "../transport";

const same = (words: string) => ({ en: words, "pt-BR": words });

export const play = (seat: Seat, monkey: string): Play => ({ seat, monkey, banana: false });

export function seatsHolding(...hands: BySeat<string>): BySeat<TableSeat> {
  return hands.map((hand, seat) => ({
    place: ["first", "second", "third"][seat],
    hand: hand.split(" "),
    tricks: 0,
    bid: null,
    said: null,
    traits: [],
    lacks: [],
    rerolls: 0,
  })) as unknown as BySeat<TableSeat>;
}

/** Seat 0 is to lead the first trick. */
export const opening: Table = {
  phase: "play",
  round: 1,
  first: 0,
  leader: 0,
  to_move: 0,
  led: null,
  bananas: { pool: 3, spendable: 0, uses: [] },
  ladder: [1, 2, 3, 4],
  signals: false,
  seats: seatsHolding("b1 b3", "?? ??", "b? g?"),
  trick: [],
  winning: null,
  tricks: [],
  goals: [{ status: "open", progress: [] }],
  tasks: [],
  doomed: false,
  safe: false,
  forced: null,
  options: [],
  blocked: [],
};

export const afterOne: Table = {
  ...opening,
  to_move: 1,
  led: "b",
  seats: seatsHolding("b1", "?? ??", "b? g?"),
  trick: [play(0, "b3")],
};

export const afterTwo: Table = {
  ...afterOne,
  to_move: 2,
  seats: seatsHolding("b1", "??", "b? g?"),
  trick: [play(0, "b3"), play(1, "b2")],
};

/** The third monkey and the next roll, which the service sends as one state. */
export const secondRound: Table = {
  ...opening,
  round: 2,
  seats: seatsHolding("b4", "??", "g?"),
  tricks: [
    {
      plays: [...afterTwo.trick, play(2, "b1")],
      winner: 0,
      reason: "pose",
      why: same("Pose."),
      ladder: [1, 2, 3, 4],
    },
  ],
};

/** The frame that comes with it. */
export const firstTrickDone: Table = {
  ...secondRound,
  phase: "roll",
  to_move: null,
  seats: seatsHolding("b1", "??", "g?"),
};

export const briefing = {
  name: same("Test"),
  story: null,
  goals: [{ who: "each" as const, text: same("Take a trick."), task: same("take a trick") }],
  tasks: [],
  rules: [],
};
