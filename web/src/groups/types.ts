/** The shapes of the group routes, as docs/api-groups.md defines them. */

import type {
  Briefing,
  BySeat,
  GameRecord,
  GroupSummary,
  Mode,
  Scenario,
  Seat,
  Text,
  Way,
} from "../transport";

export type { GroupSummary, Mode, Way };

/** Where `group` stands in `mode`, or in its own mode if there is no such way to play. */
export const standingIn = (group: Group, mode?: Mode | null): GroupSummary =>
  group.modes[group.ways.find((way) => way.mode === mode)?.mode ?? group.mode] as GroupSummary;

/** What opens a group. */
export interface GroupKey {
  id: string;
  secret: string;
}

export type ChapterArt = "orchard" | "mizaru" | "kikazaru" | "iwazaru" | "summit";

export interface Chapter {
  title: Text;
  story: Text | null;
  art: ChapterArt;
  starts_at: number;
}

export interface MapScenario {
  number: number;
  name: Text;
  wins: number;
  losses: number;
  /** The ways to play whose runs have won it. */
  passed: Mode[];
}

export interface GroupCampaign {
  /** "builtin" for ours. */
  id: string;
  name: Text | null;
  quick: number;
  chapters: Chapter[];
  scenarios: MapScenario[];
}

export type Rolls = Record<"back" | "standing" | "side" | "upside-down", number>;

export interface GroupSettings {
  name: string;
  players: BySeat<string>;
  mode: Mode;
  plays_own: boolean;
  first: Seat | null;
  /** Counts of real rolls, which replace the assumed odds. */
  rolls: Rolls | null;
}

export interface Group extends GroupSettings {
  id: string;
  games: number;
  campaign: GroupCampaign;
  modes: Record<Mode, GroupSummary>;
  ways: Way[];
  latest: PastGame | null;
  can_undo: boolean;
}

export interface PastGame {
  serial: number;
  key: string;
  /** In seconds since 1970. */
  time: number;
  mode: Mode;
  number: number;
  name: Text;
  names: BySeat<string>;
  won: boolean;
  bananas: number;
  bananas_left: number;
  points: number | null;
  on_scorepad: boolean;
}

export interface PastGames {
  games: PastGame[];
  total: number;
  /** Asks for the next, older page; null on the last. */
  before: number | null;
}

export type PastGameWithRecord = PastGame & { record: GameRecord | null };

export interface NextGame {
  mode: Mode;
  number: number;
  new_run: boolean;
  bananas: number;
  spendable: number;
  first: Seat | null;
  scenario: Scenario;
  briefing: Briefing;
}

export interface ScorepadEntry {
  key: string;
  mode: Mode;
  scenario: number;
  won: boolean;
  bananas_spent: number;
  last_winner: Seat | null;
}

export type CampaignFile = { name: string; text: string } | { name: string; bytes: number[] };

export interface OwnScenario {
  id: string;
  number: number;
  file: string;
  name: Text;
  scenario: Scenario;
}

export interface OwnCampaign {
  files: { name: string; text: string }[];
  scenarios: OwnScenario[];
}
