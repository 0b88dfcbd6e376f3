/** Every call has an end: on a dead line one can hang for minutes, and the player would wait too. */

import type { ApiRequest } from "./transport";

const SLOW_ROUTES = [
  // A whole group, or all its files, is up to 32 MiB each way.
  { route: /^\/api\/groups\/(import|[^/]+\/(export|campaign))\b/, seconds: 120 },
  // These may wait for a bot to be made, and for other people's turns at it.
  { route: /^\/api\/.*\/(tower|mission|partner|stars|logbook\/.+|puzzles\/.+)(\?|$)/, seconds: 60 },
  { route: /^\/api\/(reviews|replays|reports$|games\/[^/]+\/review)/, seconds: 60 },
];

/** How many milliseconds a server gets to answer. */
export function patience({ path }: ApiRequest): number {
  return 1000 * (SLOW_ROUTES.find(({ route }) => route.test(path))?.seconds ?? 15);
}

/** Runs `work` with a signal that aborts when the time is up. iOS 15 has no `AbortSignal.timeout`. */
export async function within<T>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), milliseconds);
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}
