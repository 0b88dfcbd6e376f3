/** One typed function for each route of docs/api-workshop.md. */

import type { Rolls } from "../../groups";
import { api, type Briefing, type GameRecord, type Place, type Text } from "../../transport";
import type { Design, PoseWord } from "./scenario";

export type Interval = [low: number, high: number];
export type Bot = "random" | "beginner" | "partner" | "team";

export interface Checked {
  scenario: Design;
  briefing: Briefing;
  /** Each lists the positions of goals that cannot be met together. */
  contradictions: number[][];
  toml: string;
}

export interface OddsEstimate {
  rolls: number;
  margin: number;
  good_margin: number;
  rolls_to_go: number;
  differs_from_assumed: boolean;
  poses: Record<PoseWord, { chance: number; ci95: Interval; assumed: number }>;
}

export interface Study {
  scenario: Design;
  against?: Design;
  games: number;
  bananas: number;
  seed: number;
}

export interface WinRate {
  games: number;
  wins: number;
  win_rate: number;
  ci95: Interval;
}

export interface Change {
  games: number;
  change: number;
  ci95: Interval;
}

export interface Findings {
  name: Text;
  odds: Rolls;
  odds_assumed: boolean;
  goals: Text[];
  contradictions: number[][];
  /** Larger pools than this play just like it. */
  spendable: number;
  ceilings: { bananas: number; ceiling: number; kind: "exact" | "open_hand_bound" | "estimate" }[];
  win_rates: (WinRate & { bot: Bot; bananas: number })[];
  losses: {
    bot: Bot;
    games: number;
    lost: number;
    goals: { first_in_round: number[]; unmet: number }[];
  }[];
  seats: (WinRate & { place: Place; stand_in: Bot; paired: Change })[];
  lost_games: { game: number; round: number; goals: number[]; record: GameRecord }[];
}

export interface Report {
  progress: number;
  games: number;
  seed: number;
  bananas: number;
  /** The percentage of its usual preparation that `team` made. */
  effort: number;
  bots: Bot[];
  reference: Bot;
  versions: Findings[];
  differences: (Change & { bot: Bot; bananas: number })[];
}

export interface ReportState {
  id: string;
  state: "running" | "complete" | "stopped" | "failed";
  report: Report;
  /** Once it is no longer running. */
  csv?: string;
}

/** A Blob is a file's bytes, read just as the command line would read them. */
export const checkScenario = (body: Design | Blob) =>
  api<Checked>({ method: "POST", path: "/api/scenarios/check", body });

/** The campaign that the service was started with: ours is "builtin". */
export const getCampaign = () =>
  api<{ id: string; name: Text | null }>({ method: "GET", path: "/api/campaign" });

export const estimateOdds = (body: Rolls) =>
  api<OddsEstimate>({ method: "POST", path: "/api/odds", body });

export const startReport = (body: Study) =>
  api<ReportState>({ method: "POST", path: "/api/reports", body });

export const getReport = (id: string) =>
  api<ReportState>({ method: "GET", path: `/api/reports/${id}` });

export const stopReport = (id: string) =>
  api<ReportState>({ method: "DELETE", path: `/api/reports/${id}` });
