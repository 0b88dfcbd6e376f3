import { createStore, useStore } from "../settings";
import { isRefusal } from "./transport";

/** True from a call that got no answer until the server is heard again. */
export const outage = createStore(false);

/**
 * Whether `error` says that the game cannot be reached, and that is true no longer. What was asked
 * may still be undone, so a screen then says to try again rather than nothing.
 */
export function useLineIsBack(error: unknown): boolean {
  return !useStore(outage) && isRefusal(error, "unreachable");
}
