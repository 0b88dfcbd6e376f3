import type { Route } from "../../app";

export const routes: Route[] = [{ path: "/lesson", load: () => import("./Lesson") }];
