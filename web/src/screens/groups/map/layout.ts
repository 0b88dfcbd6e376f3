/** Where the road and its stops lie. Across is in percent of the map's width, down is in rows. */

import type { Chapter, GroupCampaign, MapScenario } from "../../../transport";

export interface Region {
  /** Null in a campaign with no chapters. */
  chapter: Chapter | null;
  scenarios: MapScenario[];
}

export function regions({ chapters, scenarios }: GroupCampaign): Region[] {
  if (chapters.length === 0) return [{ chapter: null, scenarios }];
  return chapters.map((chapter, index) => {
    const end = chapters[index + 1]?.starts_at ?? scenarios.length + 1;
    return { chapter, scenarios: scenarios.slice(chapter.starts_at - 1, end - 1) };
  });
}

const bends = [27, 72, 31, 75, 25, 68];

/** The road swings from side to side, a little differently each time. */
export const across = (number: number): number => bends[(number - 1) % bends.length] ?? 50;

/** How far down its row a stop's marker is. */
const marker = 0.42;

/**
 * The road through these stops as an SVG path, from the middle of the region's top edge. It goes on
 * to the middle of the bottom edge, `rows` down, if that is given.
 */
export function road(numbers: readonly number[], rows?: number): string {
  const points: [number, number][] = numbers.map((number, row) => [across(number), row + marker]);
  if (rows !== undefined) points.push([50, rows]);
  let [x, y] = [50, -0.5];
  let path = `M${x} ${y}`;
  for (const [nextX, nextY] of points) {
    const pull = (nextY - y) * 0.75;
    path += `C${x} ${y + pull} ${nextX} ${nextY - pull} ${nextX} ${nextY}`;
    [x, y] = [nextX, nextY];
  }
  return path;
}
