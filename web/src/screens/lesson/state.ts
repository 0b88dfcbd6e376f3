import type { GameState } from "../../board";
import { t } from "../../i18n";
import type { Replay, Table } from "../../transport";
import { LEARNER, ROUNDS } from "./script";

export const roundOf = (table: Table) => ROUNDS[table.round - 1] as (typeof ROUNDS)[number];

export function taskAt(table: Table): string | undefined {
  const { task } = roundOf(table);
  return task && t(`lesson:tasks.${task}`);
}

/** Leaves the learner the script's monkeys. Any other that the rules allow repeats the task. */
function narrowed(table: Table): Table {
  const task = taskAt(table);
  if (!task) return table;
  const wanted = roundOf(table).plays[LEARNER];
  // Already in the language in use, whichever key is read.
  const why = { en: task, "pt-BR": task };
  const others = table.seats[LEARNER].hand.filter((monkey) => !wanted.includes(monkey));
  return {
    ...table,
    forced: null,
    options: table.options.filter(({ move }) => "play" in move && wanted.includes(move.play)),
    blocked: [...table.blocked, ...others.map((monkey) => ({ monkey, error: "lesson", why }))],
  };
}

const chair = (player: string) => ({
  player,
  taken: true,
  away: false,
  stand_in: null,
  ready: false,
  claim: null,
});

/** The end of a replay, as the state of a room in which it had just been played. */
export function asRoom({ record, briefing, result, frames }: Replay): GameState {
  const tables = frames.map(({ table }, events) => ({ events, table }));
  const table = narrowed((tables.pop() as (typeof tables)[number]).table);
  return {
    code: "lesson",
    version: 0,
    turn: record.events.length,
    game: 1,
    phase: result === "unfinished" ? "playing" : "over",
    seat: LEARNER,
    host: null,
    names: [null, "partner", "partner"],
    seats: [chair("human"), chair("partner"), chair("partner")],
    number: null,
    briefing,
    view: record,
    table,
    // The first two are from before the roll, and have no poses to draw.
    frames: tables.slice(2),
    legal: table.options.map(({ move }) => move),
    result,
    stopped: false,
    abandoned: false,
    left: [],
    next: null,
    chapter: null,
    group: null,
    challenge: null,
    group_deleted: false,
    practice: true,
    reactions: [],
  };
}
