/** The games that this device saw to their end, so that their replays can be found again. */

import { readStored, writeStored } from "../settings";
import type { RoomState, Text } from "../transport";

export interface RecentGame {
  id: string;
  name: Text;
  won: boolean;
  practice?: boolean;
  /** In milliseconds since 1970. */
  at: number;
}

const storageKey = "recent-games.v1";
const gamesKept = 12;

function isRecentGame(value: unknown): value is RecentGame {
  const { id, name, at } = Object(value);
  return typeof id === "string" && typeof name?.en === "string" && Number.isSafeInteger(at);
}

/** The latest first. A damaged entry does not lose the others. */
export function recentGames(): RecentGame[] {
  const saved = readStored(storageKey);
  return Array.isArray(saved) ? saved.filter(isRecentGame) : [];
}

export function rememberGame({ game_id: id, briefing, result, practice }: RoomState): void {
  const games = recentGames();
  if (!id || games.some((game) => game.id === id)) return;
  const game = { id, name: briefing.name, won: result === "won", practice, at: Date.now() };
  writeStored(storageKey, [game, ...games].slice(0, gamesKept));
}
