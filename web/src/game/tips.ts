import { type BoardProps, type GoalKind, ruleReminder } from "../board";
import type { Briefing, RuleTopic, Table } from "../transport";

/** The game's ideas in the order of teaching, each with the part of the board that shows it. */
const spotlights = {
  trick: "ladder",
  team: "goals",
  follow: "led",
  roll: "hand",
  offColour: "led",
  tie: undefined,
  hint: undefined,
} satisfies Record<string, BoardProps["spotlight"]>;

export type Idea = keyof typeof spotlights;
export const IDEAS = Object.keys(spotlights) as Idea[];

export type Tip = { id: string; spotlight?: BoardProps["spotlight"] } & (
  | { kind: "idea" }
  | { kind: "rule"; topic: RuleTopic; words: string }
  | { kind: "goal"; goal: GoalKind }
);

export const ideaTip = (id: Idea): Tip => ({ kind: "idea", id, spotlight: spotlights[id] });

/** The idea that the viewer's move turns on, which cannot wait for its place in the order. */
function pressingIdea({ led, options }: Table): Idea | undefined {
  if (led === null || options.length === 0) return undefined;
  const follows = options.some(({ move }) => "play" in move && move.play[0] === led);
  return follows ? "follow" : "offColour";
}

/** The rules that bear on the move being asked for. They are introduced ahead of the others. */
function atHand({ phase, to_move, seats, options }: Table): readonly RuleTopic[] {
  if (phase === "bid" || phase === "pass" || phase === "draft") return [phase];
  if (phase === "talk") return ["signals", "tells", "show"];
  const trump = options.some(({ move }) => "play" in move && move.banana);
  const traits = to_move === null ? [] : seats[to_move].traits;
  // Not seeing one's own monkeys is what most needs explaining.
  if (traits.includes("blind") && !trump) return ["blind", "inverted", ...traits];
  return trump ? ["trump"] : ["no_lead", "trump_colour", "inverted", ...traits];
}

/** A rule that holds only in some rounds is news even to somebody who knows it. */
const ruleId = ({ topic, rounds }: Briefing["rules"][number]) =>
  rounds ? `${topic}.rounds` : topic;

/** The one thing to teach now at a real table, of all that is not yet `known`. */
export function nextTip(
  table: Table,
  briefing: Briefing,
  known: readonly string[],
  kinds: readonly GoalKind[] = [],
): Tip | null {
  const opening = table.phase === "pass" || table.phase === "draft";
  if (!known.includes("trick") && !opening) return ideaTip("trick");
  const fresh = briefing.rules.filter((rule) => !known.includes(ruleId(rule)));
  const pressing = atHand(table).flatMap((wanted) => fresh.filter(({ topic }) => topic === wanted));
  const goal = kinds.find((kind) => !known.includes(`goal.${kind}`));
  const rule = pressing[0] ?? (goal ? undefined : fresh[0]);
  if (rule) {
    return {
      kind: "rule",
      id: ruleId(rule),
      topic: rule.topic,
      words: ruleReminder(rule, briefing),
    };
  }
  if (goal) return { kind: "goal", id: `goal.${goal}`, goal, spotlight: "goals" };
  const idea = [pressingIdea(table), ...IDEAS].find((id) => id && !known.includes(id));
  return idea ? ideaTip(idea) : null;
}
