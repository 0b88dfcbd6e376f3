import { type FinishedTrick, type Play, SEATS, type Seat, type Table } from "../transport";

/** One thing that happened between two tables. Motion, sound and speech all follow from these. */
export type Change =
  | { kind: "bid"; seat: Seat; bid: number }
  | { kind: "said"; seat: Seat; said: string }
  | { kind: "rerolled"; seat: Seat }
  | { kind: "played"; play: Play }
  | { kind: "decided"; trick: FinishedTrick }
  | { kind: "collected"; trick: FinishedTrick }
  | { kind: "goal"; index: number; status: "met" | "failed" }
  | { kind: "rolled" };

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

function seatChanges(before: Table, after: Table, newRound: boolean): Change[] {
  return SEATS.flatMap((seat) => {
    const was = before.seats[seat];
    const { bid, said, rerolls } = after.seats[seat];
    const found: Change[] = [];
    if (bid !== null && was.bid === null) found.push({ kind: "bid", seat, bid });
    if (said !== null && (newRound || was.said === null)) found.push({ kind: "said", seat, said });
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
  const found = seatChanges(before, after, rolled);
  for (const play of allPlays(after).slice(allPlays(before).length)) {
    found.push({ kind: "played", play });
  }
  const trick = after.tricks.at(-1);
  if (trick && after.tricks.length > before.tricks.length) found.push({ kind: "decided", trick });
  if (trick && rolled) found.push({ kind: "collected", trick });
  for (const [index, { status }] of after.goals.entries()) {
    if (status !== "open" && before.goals[index]?.status === "open") {
      found.push({ kind: "goal", index, status });
    }
  }
  if (rolled) found.push({ kind: "rolled" });
  return found;
}

/** What to act out on coming to a table, for a player who may not have seen their roll. */
export function arrivalChanges(table: Table, unseenRoll?: boolean): Change[] {
  return unseenRoll && isRolled(table) ? [{ kind: "rolled" }] : changes(null, table);
}
