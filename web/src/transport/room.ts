/** The shapes of the room routes, as docs/api.md defines them. */

import type {
  Briefing,
  BySeat,
  GameEvent,
  GameRecord,
  GameResult,
  Move,
  Scenario,
  Seat,
  Table,
  Text,
  View,
} from "./game";

/** "human", or a bot's name. */
export type Player = string;
export type Reaction = "hello" | "well_done" | "thanks" | "oops" | "laugh" | "good_luck";

export interface RoomSeat {
  player: Player;
  taken: boolean;
  away: boolean;
  /** The bot that plays for this person. */
  stand_in: string | null;
  ready: boolean;
  /** Somebody asks for this seat from another device. */
  claim: { id: number; name: string } | null;
}

export type Mode = string;

/** A way to play, as the service describes it. */
export interface Way {
  mode: Mode;
  /** One game leads to the next. */
  continues: boolean;
  picks_scenario: boolean;
  loss_restarts: boolean;
  scores: boolean;
}

/** Where a group stands in one mode. */
export interface GroupSummary {
  id: string;
  name: string;
  mode: Mode;
  way: Way;
  /** The next scenario; null when it is the group's to choose, or all are won. */
  number: number | null;
  scenario: Text | null;
  scenarios: number;
  finished: boolean;
  bananas: number;
  first: Seat | null;
  points: number | null;
  best_points: number | null;
  streak: number | null;
  best_streak: number | null;
}

/** A person who gave up their seat. Its moves among the first `events` are theirs. */
export interface Leaver {
  seat: Seat;
  name: string;
  events: number;
}

export interface RoomState {
  code: string;
  version: number;
  turn: number;
  phase: "lobby" | "playing" | "over";
  /** How many games the room has begun. */
  game: number;
  /** Null for a spectator. */
  seat: Seat | null;
  host: Seat | null;
  names: BySeat<string | null>;
  seats: BySeat<RoomSeat>;
  number: number | null;
  briefing: Briefing;
  view: View | null;
  table: Table | null;
  /** Tables that led to `table`, oldest first, each after so many of the view's events. */
  frames: { events: number; table: Table }[];
  legal: Move[];
  result: GameResult;
  stopped: boolean;
  /** Bots alone are playing it out, so no group counts it. */
  abandoned: boolean;
  left: Leaver[];
  record?: GameRecord;
  game_id?: string;
  /** `new_run`: the group has finished its campaign, and would start it again. */
  next: { number: number | null; briefing: Briefing; bananas: number; new_run: boolean } | null;
  group: GroupSummary | null;
  group_deleted: boolean;
  practice: boolean;
  reactions: { id: number; seat: Seat; reaction: Reaction }[];
}

export interface RoomSpec {
  seats: BySeat<Player>;
  scenario?: number | Scenario;
  first?: Seat | "lots";
  bananas?: number;
  group?: { id: string; secret: string };
  mode?: Mode;
  /** A practice game that keeps the record's first `event` events. */
  from?: { record: GameRecord; event: number };
}

export interface Glance extends Pick<RoomState, "code" | "phase" | "number"> {
  name: Text;
  people: string[];
  mode: Mode | null;
  /** Its group would now deal another game than the one being played. */
  outdated: boolean;
}

export interface Newcomer {
  name: string;
  token: string;
  seat?: Seat;
  unique_name?: boolean;
}

export interface SeatKey {
  seat: Seat;
  token: string;
}

export interface StoredGame {
  id: string;
  record: GameRecord;
  names: BySeat<string | null>;
  number: number | null;
  result: GameResult;
  stopped: boolean;
  practice: boolean;
  left?: Leaver[];
  finished_at: number;
}

/** Whose eyes a replay is seen through; "open" shows every hand. */
export type Viewpoint = Seat | "spectator" | "open";

export interface Replay {
  record: GameRecord;
  briefing: Briefing;
  result: GameResult;
  /** The record ends early, with the game already lost. */
  stopped: boolean;
  /** `frames[n]` is the table after the first n events. */
  frames: { event: GameEvent | null; table: Table }[];
}

export interface ListedScenario {
  number: number;
  name: string | Partial<Text>;
  scenario: Scenario;
  briefing: Briefing;
  quick: boolean;
}

export interface ListedChapter {
  title: Text;
  story: Text | null;
  /** The number of its first scenario. */
  starts_at: number;
}

export interface ServerInfo {
  /** Where other devices reach the server, ending in "/"; null when none can. */
  public_url: string | null;
  bots: string[];
  ways: Way[];
  reactions: Reaction[];
}
