/** What the page adds to the service's own types. */

import type { Seat } from "./wire";

export type BySeat<T> = [T, T, T];
export const SEATS: readonly Seat[] = [0, 1, 2];

/** Whose eyes a replay is seen through; "open" shows every hand. */
export type Viewpoint = Seat | "spectator" | "open";
