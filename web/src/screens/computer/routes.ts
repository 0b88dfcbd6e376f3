import type { Route } from "../../app";
import { ownerKey } from "../../joining/owner";

export const routes: Route[] = [
  { path: "/owner/:key", load: () => import("./OwnerLink") },
  {
    path: "/computer",
    load: () => import("./Computer"),
    menu: {
      label: "computer:title",
      hint: "computer:hint",
      icon: "tv",
      order: 58,
      available: () => ownerKey() !== undefined,
    },
  },
];
