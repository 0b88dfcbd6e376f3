/** When a room has a story to tell. */

import type { RoomState } from "../transport";

type Moment = Pick<RoomState, "chapter" | "group" | "number" | "phase" | "practice"> & {
  table: { round: number } | null;
};

/**
 * What names the opening that fits this moment: the first round of a game that continues a run, or
 * of a chapter's first scenario. Every group's own campaign has openings of its own.
 */
export function openingFor({ chapter, group, number, phase, practice, table }: Moment) {
  if (!chapter || practice || phase !== "playing" || table?.round !== 1) return null;
  if (!group?.way.continues && number !== chapter.starts_at) return null;
  return `${chapter.campaign === "own" ? group?.id : chapter.campaign} ${chapter.number}`;
}

/** Whether this game was won for a group whose run has just come to the end of a journey. */
export function endsJourney(state: Pick<RoomState, "result" | "abandoned" | "group" | "number">) {
  const { result, abandoned, group, number } = state;
  const last = group?.finished || group?.ending?.scenario === number;
  return result === "won" && !abandoned && last;
}
