/** One typed function for each route of groups. */

import {
  type ApiRequest,
  api,
  type CampaignFile,
  type Group,
  type GroupKey,
  type GroupSettings,
  type Mode,
  type NextGame,
  type OwnCampaign,
  type PastGame,
  type PastGames,
  type Scenario,
  type ScorepadEntry,
} from "../transport";
import { forgetGroup, type KnownGroup, rememberGroup } from "./device";

export function groupCall<T>(
  key: GroupKey,
  method: ApiRequest["method"],
  path = "",
  body?: unknown,
) {
  const root = `/api/groups/${encodeURIComponent(key.id)}`;
  return api<T>({ method, path: root + path, body, token: key.secret });
}

async function addGroup(path: string, body: unknown): Promise<KnownGroup> {
  return rememberGroup(await api<GroupKey & { name: string }>({ method: "POST", path, body }));
}

/** This device keeps the new group's secret. */
export const createGroup = (name: string) => addGroup("/api/groups", { name });

/** Always makes a new group, beside any that the file was exported from. */
export const importGroup = (file: Blob) => addGroup("/api/groups/import", file);

export const exportGroup = (key: GroupKey) => groupCall<object>(key, "GET", "/export");

export const getGroup = (key: GroupKey) => groupCall<Group>(key, "GET");

export const changeGroup = (key: GroupKey, change: Partial<GroupSettings>) =>
  groupCall<Group>(key, "PATCH", "", change);

export async function deleteGroup(key: GroupKey): Promise<void> {
  await groupCall(key, "DELETE");
  forgetGroup(key.id);
}

export const getNextGame = (key: GroupKey, mode: Mode, scenario?: number) =>
  groupCall<NextGame>(key, "GET", `/next?mode=${mode}${scenario ? `&scenario=${scenario}` : ""}`);

export const startOver = (key: GroupKey, mode: Mode) =>
  groupCall<Group>(key, "POST", "/start-over", { mode });

export const getPastGames = (key: GroupKey, before?: number) =>
  groupCall<PastGames>(key, "GET", before ? `/games?before=${before}` : "/games");

export const getPastGame = (key: GroupKey, game: string) =>
  groupCall<PastGame>(key, "GET", `/games/${game}`);

export const scoreGame = (key: GroupKey, entry: ScorepadEntry) =>
  groupCall<Group>(key, "POST", "/games", entry);

export const undoGame = (key: GroupKey, game: string) =>
  groupCall<Group>(key, "DELETE", `/games/${game}`);

export const getOwnCampaign = (key: GroupKey) => groupCall<OwnCampaign>(key, "GET", "/campaign");

export const putOwnCampaign = (key: GroupKey, files: CampaignFile[]) =>
  groupCall<OwnCampaign>(key, "PUT", "/campaign", { files });

/** The new scenario is the answer's last. A group plays a campaign that it has just begun. */
export async function addOwnScenario(key: GroupKey, scenario: Scenario) {
  const own = await groupCall<OwnCampaign>(key, "POST", "/campaign/scenarios", scenario);
  if (own.scenarios.length === 1) await changeGroup(key, { plays_own: true });
  return own;
}

export const replaceOwnScenario = (key: GroupKey, id: string, scenario: Scenario | Blob) =>
  groupCall<OwnCampaign>(key, "PUT", `/campaign/scenarios/${id}`, scenario);

export const moveOwnScenario = (key: GroupKey, id: string, number: number) =>
  groupCall<OwnCampaign>(key, "PATCH", `/campaign/scenarios/${id}`, { number });
