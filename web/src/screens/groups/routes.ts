import type { Route } from "../../app";

export const routes: Route[] = [
  {
    path: "/campaign",
    load: () => import("./entrances").then(({ ToMap }) => ({ default: ToMap })),
    menu: {
      label: "groups:menu.campaign",
      hint: "groups:menu.campaignHint",
      icon: "map",
      order: 5,
    },
  },
  {
    path: "/scorepad",
    load: () => import("./entrances").then(({ ToScorepad }) => ({ default: ToScorepad })),
    menu: {
      label: "groups:menu.scorepad",
      hint: "groups:menu.scorepadHint",
      icon: "scorepad",
      order: 45,
    },
  },
  {
    path: "/groups",
    load: () => import("./GroupList"),
    menu: {
      label: "groups:menu.groups",
      hint: "groups:menu.groupsHint",
      icon: "people",
      order: 55,
    },
  },
  {
    path: "/group-link/:id/:secret",
    load: () => import("./entrances").then(({ FromLink }) => ({ default: FromLink })),
  },
  { path: "/group/:id", load: () => import("./GroupHome") },
  { path: "/group/:id/play", load: () => import("./BeforeGame") },
  { path: "/group/:id/scorepad", load: () => import("./Scorepad") },
  { path: "/group/:id/games", load: () => import("./PastGames") },
  { path: "/group/:id/campaign", load: () => import("./OwnCampaign") },
  { path: "/group/:id/settings", load: () => import("./GroupSettings") },
];
