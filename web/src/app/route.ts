import type { ComponentType } from "preact";
import type { IconName } from "../ui/Icon";

export interface ScreenProps {
  /** The values of the path's `:name` parts, decoded. */
  params: Record<string, string>;
  query: URLSearchParams;
  /** Every route of the page, for a screen that lists them. */
  routes: readonly Route[];
}

/** A tile on the home screen. */
export interface MenuEntry {
  /** Message keys. */
  label: string;
  hint: string;
  icon: IconName;
  /** Lower comes first. Below 50 is a way to play, drawn large; the rest are small links. */
  order: number;
  /** Whether this build offers it; true if absent. */
  available?: () => boolean;
}

/** Each `screens/FEATURE/routes.ts` exports `routes: Route[]`. */
export interface Route {
  /** Such as "/room/:code". */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
  menu?: MenuEntry;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const split = (path: string) => path.split("/").filter(Boolean);

function matchPath(pattern: string, path: string): ScreenProps["params"] | null {
  const wanted = split(pattern);
  const given = split(path).map(decode);
  if (wanted.length !== given.length) return null;
  const params: ScreenProps["params"] = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index] as string;
    if (part.startsWith(":")) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

export interface Match extends ScreenProps {
  route: Route;
  path: string;
}

/** The route of a location's hash. A fixed part beats a `:name` in the same position. */
export function matchRoute(routes: readonly Route[], hash: string): Match | null {
  const [path = "", ...rest] = hash.replace(/^#/, "").split("?");
  const query = new URLSearchParams(rest.join("?"));
  const matches = routes.flatMap((route) => {
    const params = matchPath(route.path, path);
    return params ? [{ route, path, params, query, routes }] : [];
  });
  const loose = (match: Match) => Object.keys(match.params).length;
  return matches.sort((a, b) => loose(a) - loose(b))[0] ?? null;
}

/** Goes to a path such as "/room/ABCD". With `replace`, Back skips the present screen. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}
