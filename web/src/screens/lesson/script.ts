/** The lesson's game, written out. The service referees it as it would any record. */

import type { Idea } from "../../game/tips";
import { t } from "../../i18n";
import type { BySeat, GameEvent, GameRecord, Monkey, Scenario, Seat } from "../../transport";

interface Round {
  /** On the card from the end of the last trick. */
  idea: Idea;
  /** Takes its place at the learner's turn. */
  later?: Idea;
  /** A key of `lesson:tasks`. Without one, the learner's monkey plays itself. */
  task?: string;
  roll: BySeat<string>;
  leader: Seat;
  /** By seat. The learner may play any of theirs: each leads to the same next round. */
  plays: [Monkey[], Monkey, Monkey];
}

export const LEARNER = 0;

const deal: BySeat<string> = ["bbwggg", "bbwwwg", "bbwwgg"];

export const ROUNDS: readonly Round[] = [
  {
    idea: "trick",
    task: "win",
    roll: ["b1 b4 w1 g1 g2 g3", "b1 b2 w1 w1 w3 g1", "b1 b3 w1 w2 g1 g1"],
    leader: 0,
    plays: [["b4"], "b2", "b3"],
  },
  {
    idea: "roll",
    later: "team",
    task: "give",
    roll: ["b1 w3 g2 g3 g4", "b3 w1 w1 w2 g1", "b2 w1 w1 g1 g3"],
    leader: 0,
    plays: [["b1"], "b3", "b2"],
  },
  {
    idea: "follow",
    task: "follow",
    roll: ["w1 g1 g3 g4", "w3 w3 w4 g1", "w1 w2 g1 g2"],
    leader: 1,
    plays: [["w1"], "w3", "w2"],
  },
  {
    idea: "offColour",
    task: "any",
    roll: ["g1 g3 g4", "w2 w3 g1", "w1 g1 g1"],
    leader: 1,
    plays: [["g1", "g3", "g4"], "w2", "w1"],
  },
  {
    idea: "tie",
    task: "duck",
    roll: ["g1 g3", "w4 g3", "g1 g3"],
    leader: 1,
    plays: [["g1"], "g3", "g3"],
  },
  { idea: "tie", roll: ["g2", "w1", "g2"], leader: 2, plays: [["g2"], "w1", "g2"] },
];

/** The game as far as the learner's next turn. It stops at a monkey that the script does not have. */
export function recordAfter(chosen: readonly Monkey[]): GameRecord {
  const events: GameEvent[] = [{ deal }];
  const scenario: Scenario = {
    format: 1,
    name: t("lesson:name"),
    goal: [{ who: "each", at_least: 1 }],
  };
  const record: GameRecord = { format: 1, scenario, first: LEARNER, bananas: 3, events };
  for (const [round, { roll, leader, plays }] of ROUNDS.entries()) {
    events.push({ roll });
    for (const turn of [0, 1, 2]) {
      const seat = ((leader + turn) % 3) as Seat;
      const play =
        seat === LEARNER ? plays[seat].find((one) => one === chosen[round]) : plays[seat];
      if (!play) return record;
      events.push({ seat, play });
    }
  }
  return record;
}
