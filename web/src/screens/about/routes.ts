import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/about",
    load: () => import("./About"),
    menu: { label: "about:title", hint: "about:hint", icon: "info", order: 90 },
  },
];
