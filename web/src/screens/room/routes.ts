import type { Route } from "../../app";

export const routes: Route[] = [
  { path: "/room/:code", load: () => import("./Room") },
  { path: "/watch/:code", load: () => import("./Watch") },
  { path: "/seat/:code/:token", load: () => import("./SeatLink") },
];
