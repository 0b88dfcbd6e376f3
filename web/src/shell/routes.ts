import type { Route } from "../app/route";

/** Every feature's routes, found by their file name so that there is no list to keep. */
export const allRoutes: Route[] = Object.values(
  import.meta.glob<Route[]>("../screens/*/routes.ts", { eager: true, import: "routes" }),
).flat();
