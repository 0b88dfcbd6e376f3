import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/settings",
    load: () => import("./Settings"),
    menu: { label: "settings:title", hint: "settings:hint", icon: "settings", order: 80 },
  },
];
