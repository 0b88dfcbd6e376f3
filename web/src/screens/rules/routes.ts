import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/rules",
    load: () => import("./Rules"),
    menu: { label: "rules:title", hint: "rules:hint", icon: "book", order: 50 },
  },
];
