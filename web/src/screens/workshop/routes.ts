import type { Route } from "../../app";

/** A `:source` is a draft's ID or a campaign number. */
export const routes: Route[] = [
  {
    path: "/workshop",
    load: () => import("./Workshop"),
    menu: { label: "workshop:title", hint: "workshop:hint", icon: "pencil", order: 60 },
  },
  { path: "/workshop/edit/:id", load: () => import("./editor/Editor") },
  { path: "/workshop/own/:group/:id", load: () => import("./OwnScenario") },
  { path: "/workshop/shared/:packed", load: () => import("./Shared") },
  { path: "/workshop/report/:source", load: () => import("./report/Report") },
  { path: "/workshop/card/:source", load: () => import("./print/PrintCard") },
  { path: "/booklet", load: () => import("./print/Booklet") },
  { path: "/odds", load: () => import("./Tally") },
];
