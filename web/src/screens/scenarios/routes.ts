import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/scenarios",
    load: () => import("./Scenarios"),
    menu: { label: "scenarios:title", hint: "scenarios:hint", icon: "list", order: 15 },
  },
];
