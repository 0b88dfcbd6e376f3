import { type FinishedTrick, type Play, SEATS, type Seat, type Table } from "../transport";
import { swapped } from "./pass";

/** One thing that happened between two tables. Motion, sound and speech all follow from these. */
export type Change =
  | { kind: "picked"; seat: Seat }
  | { kind: "swapped" }
  | { kind: "took"; seat: Seat; task: number }
  | { kind: "bid"; seat: Seat; bid: number }
  | { kind: "said"; seat: Seat }
  | { kind: "rerolled"; seat: Seat }
  | { kind: "played"; play: Play }
  | { kind: "decided"; trick: FinishedTrick }
  | { kind: "collected"; trick: FinishedTrick }
  | { kind: "goal"; index: number; status: "met" | "failed" }
  | { kind: "rolled" }
  | { kind: "flipped" }
  | { kind: "rotated"; seat: Seat };

/** The scenario's goals and then its tasks, as `goalSentences` has them. */
export const goalStatuses = ({ goals, tasks }: Table) =>
  [...goals, ...tasks].map(({ status }) => status);

/** The finished trick that still lies in the centre: it stays until the next roll. */
export function restingTrick(table: Table): FinishedTrick | undefined {
  const resting = table.trick.length === 0 && (table.phase === "roll" || table.phase === "over");
  return resting ? table.tricks.at(-1) : undefined;
}

export const allPlays = (table: Table): Play[] => [
  ...table.tricks.flatMap((trick) => trick.plays),
  ...table.trick,
];

export const isRolled = (table: Table) => table.phase === "talk" || table.phase === "play";

/** Whether `after` comes soon after `before` in one game, so that the difference can be acted out. */
export function follows(before: Table, after: Table): boolean {
  const plays = allPlays(after).length - allPlays(before).length;
  const steppedBack = plays === 0 && isRolled(before) && after.phase === "roll";
  return plays >= 0 && plays <= 3 && !steppedBack;
}

/** The pass and the draft. */
function openingChanges(before: Table, after: Table): Change[] {
  const found: Change[] = SEATS.filter(
    (seat) => after.seats[seat].pass?.colour && !before.seats[seat].pass?.colour,
  ).map((seat) => ({ kind: "picked", seat }));
  if (swapped(after) && !swapped(before)) found.push({ kind: "swapped" });
  for (const [task, { taker: seat }] of after.tasks.entries()) {
    if (seat !== null && before.tasks[task]?.taker === null)
      found.push({ kind: "took", seat, task });
  }
  return found;
}

/** What a new round does to the ladder, and to the roles. */
function ruleChanges(before: Table, after: Table): Change[] {
  const found: Change[] = before.ladder[0] === after.ladder[0] ? [] : [{ kind: "flipped" }];
  for (const seat of SEATS) {
    const { traits } = after.seats[seat];
    const moved = String(traits) !== String(before.seats[seat].traits);
    if (moved && traits.length > 0) found.push({ kind: "rotated", seat });
  }
  return found;
}

function seatChanges(before: Table, after: Table, newRound: boolean): Change[] {
  return SEATS.flatMap((seat) => {
    const was = before.seats[seat];
    const { bid, said, rerolls, declined } = after.seats[seat];
    const found: Change[] = [];
    if (bid !== null && was.bid === null) found.push({ kind: "bid", seat, bid });
    const spoke = said !== null && (newRound || was.said === null);
    if (spoke || (declined && !was.declined)) found.push({ kind: "said", seat });
    if (rerolls > (newRound ? 0 : was.rerolls)) found.push({ kind: "rerolled", seat });
    return found;
  });
}

/** What happened from one table to the next, in order. Nothing, for a jump such as a rewind. */
export function changes(before: Table | null, after: Table): Change[] {
  // On arrival only the game's first roll is acted out: a reload must not look like a re-roll.
  if (!before) return isRolled(after) && allPlays(after).length < 3 ? [{ kind: "rolled" }] : [];
  if (!follows(before, after)) return [];

  const rolled = isRolled(after) && (!isRolled(before) || after.round > before.round);
  const found = [...openingChanges(before, after), ...seatChanges(before, after, rolled)];
  for (const play of allPlays(after).slice(allPlays(before).length)) {
    found.push({ kind: "played", play });
  }
  const trick = after.tricks.at(-1);
  if (trick && after.tricks.length > before.tricks.length) found.push({ kind: "decided", trick });
  if (trick && rolled) found.push({ kind: "collected", trick });
  for (const [index, status] of goalStatuses(after).entries()) {
    if (status !== "open" && goalStatuses(before)[index] === "open") {
      found.push({ kind: "goal", index, status });
    }
  }
  if (rolled) found.push({ kind: "rolled" }, ...ruleChanges(before, after));
  return found;
}

/** What to act out on coming to a table, for a player who may not have seen their roll. */
export function arrivalChanges(table: Table, unseenRoll?: boolean): Change[] {
  return unseenRoll && isRolled(table) ? [{ kind: "rolled" }] : changes(null, table);
}
