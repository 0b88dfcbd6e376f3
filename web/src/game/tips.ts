import * as v from "valibot";
import type { BoardProps } from "../board";
import { createStore, readStored, writeStored } from "../settings";
import { soundItems } from "../settings/checks";
import type { Briefing, RuleTopic, Table } from "../transport";

interface Idea {
  id: string;
  spotlight?: BoardProps["spotlight"];
  /** Whether the table in front of the player shows it just now. */
  applies: (table: Table) => boolean;
}

/** The lesson, in the order of teaching. Each idea waits for a moment that makes it plain. */
const lesson: readonly Idea[] = [
  { id: "team", spotlight: "goals", applies: () => true },
  {
    id: "follow",
    spotlight: "led",
    applies: (table) => table.led !== null && table.blocked.length > 0,
  },
  {
    id: "ladder",
    spotlight: "ladder",
    applies: ({ phase, ladder }) => phase === "play" && ladder[0] === 1,
  },
  { id: "trick", spotlight: "tricks", applies: (table) => table.round >= 2 },
  { id: "roll", spotlight: "hand", applies: (table) => table.round >= 2 },
  {
    id: "offColour",
    spotlight: "led",
    applies: ({ led, to_move, seats }) =>
      led !== null && to_move !== null && !seats[to_move].hand.some((monkey) => monkey[0] === led),
  },
  { id: "tie", applies: (table) => table.round >= 4 || table.tricks.at(-1)?.reason === "tie" },
  { id: "hint", applies: (table) => table.round >= 5 },
];

export type Tip = { id: string; spotlight?: BoardProps["spotlight"] } & (
  | { kind: "lesson" }
  | { kind: "rule"; rule: Briefing["rules"][number] }
);

/** The rules that bear on the move being asked for. They are introduced ahead of the others. */
function atHand({ phase, to_move, seats, options }: Table): readonly RuleTopic[] {
  if (phase === "bid") return ["bid"];
  if (phase === "talk") return ["signals", "show"];
  const trump = options.some(({ move }) => "play" in move && move.banana);
  const traits = to_move === null ? [] : seats[to_move].traits;
  // Not seeing one's own monkeys is what most needs explaining.
  if (traits.includes("blind") && !trump) return ["blind", "inverted", ...traits];
  return trump ? ["trump"] : ["inverted", ...traits];
}

const storageKey = "learnt.v1";

/** The ideas and rule topics that this device has been shown. */
export const learnt = createStore<readonly string[]>(
  soundItems(v.string(), readStored(storageKey)),
);

function setLearnt(ids: readonly string[]): void {
  learnt.set(ids);
  writeStored(storageKey, ids);
}

export const learn = (...ids: string[]) => setLearnt([...new Set([...learnt.get(), ...ids])]);
export const endLesson = () => learn(...lesson.map((idea) => idea.id));
export const forgetTips = () => setLearnt([]);

/**
 * The one thing to teach now. Until the lesson is over there is always a tip, if only to watch, so
 * that the table does not jump and Skip stays where it is.
 */
export function nextTip(
  table: Table,
  briefing: Briefing,
  yourTurn: boolean,
  known: readonly string[],
): Tip | null {
  const left = lesson.filter(({ id }) => !known.includes(id));
  const idea = left.find(({ id, applies }) => (yourTurn || id === "team") && applies(table));
  const fresh = briefing.rules.filter(({ topic }) => !known.includes(topic));
  const pressing = atHand(table).flatMap((wanted) => fresh.filter(({ topic }) => topic === wanted));
  const rule = pressing[0] ?? fresh[0];
  if (rule && idea?.id !== "team") return { kind: "rule", id: rule.topic, rule };
  if (idea) return { kind: "lesson", id: idea.id, spotlight: idea.spotlight };
  return left.length > 0 ? { kind: "lesson", id: yourTurn ? "try" : "watch" } : null;
}

/** Whether a tip teaches something, and so can be acknowledged. */
export const teaches = (tip: Tip) => tip.id !== "try" && tip.id !== "watch";
