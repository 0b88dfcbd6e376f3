import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/challenges",
    load: () => import("./Challenges"),
    menu: { label: "challenges:title", hint: "challenges:hint", icon: "calendar", order: 10 },
  },
  { path: "/daily", load: () => import("./Daily") },
  { path: "/tower", load: () => import("./Tower") },
  { path: "/mission", load: () => import("./Mission") },
  { path: "/puzzles", load: () => import("./Puzzles") },
  { path: "/puzzle/:puzzle", load: () => import("./Puzzle") },
  { path: "/record", load: () => import("./Record") },
];
