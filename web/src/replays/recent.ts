/** The games that this device saw to their end, so that their replays can be found again. */

import * as v from "valibot";
import { readStored, writeStored } from "../settings";
import { soundItems } from "../settings/checks";
import type { RoomState, Text } from "../transport";

const RecentGame = v.object({
  id: v.string(),
  name: v.custom<Text>((name) => v.is(v.object({ en: v.string() }), name)),
  won: v.boolean(),
  /** Its room's code, by which this device can prove a seat in it. */
  room: v.optional(v.string()),
  practice: v.optional(v.boolean()),
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.safeInteger()),
});
export type RecentGame = v.InferInput<typeof RecentGame>;

const storageKey = "recent-games.v1";
const gamesKept = 12;

/** The latest first. A damaged entry does not lose the others. */
export function recentGames(): RecentGame[] {
  return soundItems(RecentGame, readStored(storageKey));
}

export function rememberGame({
  game_id: id,
  code: room,
  briefing,
  result,
  practice,
}: RoomState): void {
  const games = recentGames();
  if (!id || games.some((game) => game.id === id)) return;
  const game = { id, room, name: briefing.name, won: result === "won", practice, at: Date.now() };
  writeStored(storageKey, [game, ...games].slice(0, gamesKept));
}
