import { t } from "../../i18n";
import type { ListedPuzzle } from "../../transport";

export interface NumberedPuzzle extends ListedPuzzle {
  /** From 1, within its idea. */
  number: number;
}

export function numbered(puzzles: ListedPuzzle[]): NumberedPuzzle[] {
  const counts = new Map<string, number>();
  return puzzles.map((puzzle) => {
    const number = (counts.get(puzzle.idea) ?? 0) + 1;
    counts.set(puzzle.idea, number);
    return { ...puzzle, number };
  });
}

export const puzzleName = ({ idea, number }: NumberedPuzzle) =>
  `${t(`challenges:puzzles.idea.${idea}`)} ${number}`;

/** The unsolved one that follows `id`, going round the list, and at the same level while any is. */
export function nextPuzzle(puzzles: ListedPuzzle[], id?: string): ListedPuzzle | undefined {
  const at = puzzles.findIndex((puzzle) => puzzle.id === id);
  const open = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))].filter(
    ({ solved }) => !solved,
  );
  return open.find(({ level }) => level === (puzzles[at]?.level ?? 1)) ?? open[0];
}
