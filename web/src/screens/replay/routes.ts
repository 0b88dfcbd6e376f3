import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/replay",
    load: () => import("./OpenFile"),
    menu: { label: "replay:menu.label", hint: "replay:menu.hint", icon: "history", order: 70 },
  },
  { path: "/replay/:id", load: () => import("./ReplayScreen") },
];
