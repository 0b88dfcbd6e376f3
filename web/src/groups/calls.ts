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

function call<T>(key: GroupKey, method: ApiRequest["method"], path = "", body?: unknown) {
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

export const exportGroup = (key: GroupKey) => call<object>(key, "GET", "/export");

export const getGroup = (key: GroupKey) => call<Group>(key, "GET");

export const changeGroup = (key: GroupKey, change: Partial<GroupSettings>) =>
  call<Group>(key, "PATCH", "", change);

export async function deleteGroup(key: GroupKey): Promise<void> {
  await call(key, "DELETE");
  forgetGroup(key.id);
}

export const getNextGame = (key: GroupKey, mode: Mode, scenario?: number) =>
  call<NextGame>(key, "GET", `/next?mode=${mode}${scenario ? `&scenario=${scenario}` : ""}`);

export const startOver = (key: GroupKey, mode: Mode) =>
  call<Group>(key, "POST", "/start-over", { mode });

export const getPastGames = (key: GroupKey, before?: number) =>
  call<PastGames>(key, "GET", before ? `/games?before=${before}` : "/games");

export const getPastGame = (key: GroupKey, game: string) =>
  call<PastGame>(key, "GET", `/games/${game}`);

export const scoreGame = (key: GroupKey, entry: ScorepadEntry) =>
  call<Group>(key, "POST", "/games", entry);

export const undoGame = (key: GroupKey, game: string) =>
  call<Group>(key, "DELETE", `/games/${game}`);

export const getOwnCampaign = (key: GroupKey) => call<OwnCampaign>(key, "GET", "/campaign");

export const putOwnCampaign = (key: GroupKey, files: CampaignFile[]) =>
  call<OwnCampaign>(key, "PUT", "/campaign", { files });

/** The new scenario is the answer's last. A group plays a campaign that it has just begun. */
export async function addOwnScenario(key: GroupKey, scenario: Scenario) {
  const own = await call<OwnCampaign>(key, "POST", "/campaign/scenarios", scenario);
  if (own.scenarios.length === 1) await changeGroup(key, { plays_own: true });
  return own;
}

export const replaceOwnScenario = (key: GroupKey, id: string, scenario: Scenario | Blob) =>
  call<OwnCampaign>(key, "PUT", `/campaign/scenarios/${id}`, scenario);

export const moveOwnScenario = (key: GroupKey, id: string, number: number) =>
  call<OwnCampaign>(key, "PATCH", `/campaign/scenarios/${id}`, { number });
