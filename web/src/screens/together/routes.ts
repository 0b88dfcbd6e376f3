import type { Route } from "../../app";
import { transport } from "../../transport";

const available = () => transport.sharesRooms;

export const routes: Route[] = [
  {
    path: "/together",
    load: () => import("./Host"),
    menu: {
      label: "together:host.title",
      hint: "together:host.hint",
      icon: "people",
      order: 20,
      available,
    },
  },
  {
    path: "/join",
    load: () => import("./Join"),
    menu: {
      label: "together:join.title",
      hint: "together:join.hint",
      icon: "link",
      order: 21,
      available,
    },
  },
  {
    path: "/pass",
    load: () => import("./Pass"),
    menu: { label: "together:pass.title", hint: "together:pass.hint", icon: "phone", order: 22 },
  },
];
