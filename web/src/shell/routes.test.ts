import { expect, it } from "vitest";
import { matchRoute, type Route } from "../app/route";
import { allRoutes } from "./routes";

const routes = ["/", "/replay/:id", "/replay/file"].map((path) => ({ path }) as Route);
const pathOf = (hash: string) => matchRoute(routes, hash)?.route.path;

it("takes an empty hash for home, and an unknown one for nothing", () => {
  expect(["", "#", "#/", "#/replay", "#/replay/a/b"].map(pathOf)).toEqual([
    "/",
    "/",
    "/",
    undefined,
    undefined,
  ]);
});

it("prefers a fixed part to a parameter", () => {
  expect(pathOf("#/replay/file/")).toBe("/replay/file");
});

it("decodes parameters and the query, and survives a cut-off link", () => {
  const match = matchRoute(routes, "#/replay/Jo%C3%A3o?seat=1&q=a?b");
  expect([match?.params.id, match?.query.get("q")]).toEqual(["João", "a?b"]);
  expect(matchRoute(routes, "#/replay/Jo%C3")?.params.id).toBe("Jo%C3");
});

it("has no path that two features claim", () => {
  const paths = allRoutes.map(({ path }) => path.replace(/:\w+/g, ":"));
  expect(paths).toEqual([...new Set(paths)]);
});
