/** One typed function for each route of the challenges and the logbook. */

import { groupCall, type KnownGroup } from "../groups";
import {
  api,
  type ChallengeChoice,
  type Daily,
  type GroupKey,
  type ListedPuzzle,
  type Logbook,
  type MissionRun,
  type Move,
  type PartnersDay,
  type Puzzle,
  type PuzzleVerdict,
  type Stars,
} from "../transport";

const part = encodeURIComponent;

export const getDaily = (key: GroupKey, date: string, today: string) =>
  groupCall<Daily>(key, "GET", `/daily/${part(date)}?today=${today}`);

export const getPartnersDay = (key: GroupKey, date: string) =>
  groupCall<PartnersDay>(key, "GET", `/daily/${date}/partner`);

export const getPartnersDayAt = (code: string) =>
  api<PartnersDay>({ method: "GET", path: `/api/rooms/${code}/partner` });

export interface MissionChange {
  start_over?: boolean;
  percent?: number;
  another?: boolean;
}

export const dueMission = (key: GroupKey, kind: "tower" | "mission", change: MissionChange = {}) =>
  groupCall<MissionRun>(key, "POST", `/${kind}`, change);

/** The room to open, less its seats, once its mission is sure to be invented. */
export async function challengeRoom({ id, secret }: KnownGroup, challenge: ChallengeChoice) {
  if (challenge.kind !== "daily") await dueMission({ id, secret }, challenge.kind);
  return { group: { id, secret }, challenge, first: "lots" as const };
}

export const getPuzzles = (key: GroupKey) => groupCall<ListedPuzzle[]>(key, "GET", "/puzzles");

export const getPuzzle = (id: string) =>
  api<Puzzle>({ method: "GET", path: `/api/puzzles/${part(id)}` });

export const answerPuzzle = (key: GroupKey, id: string, move: Move) =>
  groupCall<PuzzleVerdict>(key, "POST", `/puzzles/${id}`, { move });

export const getLogbook = (key: GroupKey) => groupCall<Logbook>(key, "GET", "/logbook");

export const judgeLoggedGame = (key: GroupKey, game: string) =>
  groupCall<Stars>(key, "POST", `/logbook/${part(game)}`);

export const judgeLastGame = (code: string, token: string) =>
  api<Stars>({ method: "POST", path: `/api/rooms/${code}/stars`, token });
