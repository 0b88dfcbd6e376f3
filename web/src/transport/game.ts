/** The shapes of one game as the service sends them. docs/formats.md and docs/api.md define them. */

export type Text = Record<string, string>;
export type Seat = 0 | 1 | 2;
export type BySeat<T> = [T, T, T];
export const SEATS: readonly Seat[] = [0, 1, 2];

export type Place = "first" | "second" | "third";
export type Colour = "b" | "w" | "g";
/** 1 back, 2 standing, 3 side, 4 upside-down. */
export type Pose = 1 | 2 | 3 | 4;
/** As in records: "b3", "b?" when the pose is hidden, "??" when the colour is too. */
export type Monkey = string;
export type Signal = "want" | "avoid" | "nothing";
export type BananaUse = "trump" | "reroll" | "show";
export type Trait = "open" | "open_colours" | "blind" | "deaf" | "mute" | "box";
export type GoalStatus = "open" | "met" | "failed";
export type GameResult = "won" | "lost" | "unfinished";

export type Move = { seat: Seat } & (
  | { play: Monkey; banana?: boolean }
  | { bid: number }
  | { say: Signal }
  | { reroll: true }
  | { show: true }
);

export type GameEvent =
  | { deal: BySeat<string> }
  | { roll: BySeat<string> }
  | { seat: Seat; play: Monkey; banana?: boolean }
  | { seat: Seat; bid: number }
  | { seat: Seat; say: Signal | "?" }
  | { seat: Seat; reroll: string }
  | { seat: Seat; show: string };

/** A scenario as a record embeds it. The page passes it on, and reads its rules from a briefing. */
export type Scenario = { format: 1 | 2; name: string | Partial<Text>; [key: string]: unknown };

export interface GameRecord {
  format: 1 | 2;
  scenario: Scenario;
  first: Seat;
  bananas: number;
  events: GameEvent[];
}

/** A record with all that `seat` has not seen masked. */
export interface View extends GameRecord {
  seat?: Seat | null;
}

export interface TableSeat {
  place: Place;
  hand: Monkey[];
  tricks: number;
  bid: number | null;
  said: Signal | "?" | "show" | null;
  traits: Trait[];
  lacks: Colour[];
  /** How often it has rolled again in this round. */
  rerolls: number;
}

export interface Play {
  seat: Seat;
  monkey: Monkey;
  banana: boolean;
  boxed?: boolean;
}

export interface FinishedTrick {
  plays: Play[];
  winner: Seat;
  reason: "trump" | "colour" | "pose" | "tie";
  why: Text;
}

export interface GoalProgress {
  /** Null for the whole team. */
  seat: Seat | null;
  value: number;
  status: GoalStatus;
  at_least: number | null;
  at_most: number | null;
}

export interface PlayOption {
  move: Move;
  winning: boolean | null;
}

/** Any move but a play, with all that it takes to offer it. */
export interface LabelledOption extends PlayOption {
  label: Text;
  banana: boolean;
  /** On the button that confirms it. Without one, a single press makes the move. */
  confirm: Text | null;
  question: Text | null;
}

/** All that one seat, or a spectator, may know of a game, ready to draw. */
export interface Table {
  phase: "deal" | "bid" | "roll" | "talk" | "play" | "over";
  round: number;
  first: Seat;
  leader: Seat;
  to_move: Seat | null;
  led: Colour | null;
  bananas: { pool: number; spendable: number; uses: BananaUse[] };
  /** Weakest first. */
  ladder: Pose[];
  signals: boolean;
  seats: BySeat<TableSeat>;
  trick: Play[];
  winning: Seat | null;
  tricks: FinishedTrick[];
  goals: { status: GoalStatus; progress: GoalProgress[] }[];
  /** The goals can no longer all be met. */
  doomed: boolean;
  options: (PlayOption | LabelledOption)[];
  blocked: { monkey: Monkey; error: string; why: Text }[];
}

export type RuleTopic =
  BananaUse | Trait | "signals" | "inverted" | "no_lead" | "order" | "bid" | "odds";

/** A scenario in words. */
export interface Briefing {
  name: Text;
  story: Text | null;
  goals: { who: Place | "each" | "any" | "team"; text: Text; task: Text }[];
  rules: { topic: RuleTopic; text: Text }[];
}

export interface Hint {
  move: Move;
  name: Text;
  chance: number;
  why: Text;
  options: { move: Move; chance: number }[];
}

export interface ReviewStep {
  /** An index into the record's events. */
  event: number;
  round: number;
  kind: "luck" | "move";
  seat: Seat | null;
  chance: number;
  change: number;
  move?: Move;
  name?: Text;
  better?: Move;
  better_name?: Text;
  cost?: number;
}

export interface Review {
  start: number;
  steps: ReviewStep[];
  luck: number;
  moves: number;
  costliest: {
    event: number;
    round: number;
    seat: Seat;
    move: Move;
    name: Text;
    better: Move;
    better_name: Text;
    cost: number;
    why: Text;
  } | null;
  summary: Text;
}
