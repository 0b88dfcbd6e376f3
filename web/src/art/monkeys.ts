/** A fur and a pose, as records write them. */
export type Fur = "b" | "w" | "g";
export type PoseNumber = 1 | 2 | 3 | 4;

export const furs: readonly Fur[] = ["b", "w", "g"];
export const poses: readonly PoseNumber[] = [1, 2, 3, 4];

/** Reads "b3", "b?" or "??". What is hidden is null. */
export function parseMonkey(monkey: string): { fur: Fur | null; pose: PoseNumber | null } {
  return {
    fur: furs.find((fur) => fur === monkey[0]) ?? null,
    pose: poses.find((pose) => String(pose) === monkey[1]) ?? null,
  };
}
