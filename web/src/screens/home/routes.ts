import type { Route } from "../../app";

export const routes: Route[] = [{ path: "/", load: () => import("./Home") }];
