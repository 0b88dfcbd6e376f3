import type { Group, GroupSummary, Mode } from "../transport";

/** Where `group` stands in `mode`, or in its own mode if there is no such way to play. */
export const standingIn = (group: Group, mode?: Mode | null): GroupSummary =>
  group.modes[group.ways.find((way) => way.mode === mode)?.mode ?? group.mode] as GroupSummary;
