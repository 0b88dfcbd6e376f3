/** What old browsers lack, from MDN's compatibility data. */

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import type { Declaration } from "postcss";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export type Versions = Partial<Record<BrowserName, string>>;

const children = (feature: Identifier | undefined) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== "__compat") as [string, Identifier][];

/** A prefix counts for CSS, where the build adds it. */
function lacks(versions: Versions, feature: Identifier | undefined, prefixes = false): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(versions).some(([browser, version]) =>
    [support[browser as BrowserName] ?? []].flat().every((entry) => {
      if (entry.flags || entry.alternative_name || (entry.prefix && !prefixes)) return true;
      const added = Number.parseFloat(String(entry.version_added).replace("≤", ""));
      return !(added <= Number(version)) || Number(entry.version_removed) <= Number(version);
    }),
  );
}

export interface ScriptFeature {
  /** A global such as "AbortSignal". */
  owner: string;
  /** Absent if the global itself is meant. */
  member?: string;
  /** Known not to be on the prototype, which may have an older member of that name. */
  isStatic?: boolean;
  lacking: boolean;
}

/** Every global of JavaScript and the web, and each member of those that these browsers have. */
export function scriptFeatures(versions: Versions): ScriptFeature[] {
  return [...children(data.javascript.builtins), ...children(data.api)].flatMap<ScriptFeature>(
    ([owner, whole]) =>
      lacks(versions, whole)
        ? [{ owner, lacking: true }]
        : children(whole)
            .map(([name, part]) => ({
              owner,
              member: name.replace(/_static$/, ""),
              isStatic: name.endsWith("_static"),
              lacking: lacks(versions, part),
            }))
            // The others are events, options and behaviours.
            .filter(({ member }) => /^[a-z]+$/i.test(member) && member !== owner),
  );
}

/** The data names these units by their family. */
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

const types = data.css.types as Identifier;
const functions = new Map([
  ...["color", "image", "basic-shape", "easing-function"].flatMap((kind) => children(types[kind])),
  ...children(types),
]);

function lackingOf(versions: Versions, features: [string, Identifier | undefined][]): string[] {
  return features.filter(([, feature]) => lacks(versions, feature, true)).map(([name]) => name);
}

/** What these browsers would not understand in a declaration, and so would drop it for. */
export function lackingInDeclaration(versions: Versions, { prop, value }: Declaration): string[] {
  const property = data.css.properties?.[prop];
  const words = value.match(/(?<![\w-])[a-z][a-z-]*(?![\w(-])/g) ?? [];
  const calls = value.match(/[a-z-]+(?=\()/g) ?? [];
  const units = value.match(/(?<=\d)[a-z]+\b/g) ?? [];
  const family = (unit: string) => Object.entries(UNITS).find(([, start]) => start.test(unit))?.[0];
  const lackingProperty = lackingOf(versions, [[prop, property]]);
  if (lackingProperty.length > 0) return lackingProperty;
  return lackingOf(versions, [
    ...words.map((word): [string, Identifier?] => [`${prop}: ${word}`, property?.[word]]),
    ...calls.map((call): [string, Identifier?] => [`${call}()`, functions.get(call)]),
    ...units.map((unit): [string, Identifier?] => [unit, types.length?.[family(unit) ?? unit]]),
  ] as [string, Identifier | undefined][]);
}

export function lackingInSelector(versions: Versions, selector: string): string[] {
  const pseudos = selector.match(/(?<=:)[a-z][a-z-]*/g) ?? [];
  return lackingOf(
    versions,
    pseudos.map((name) => [`:${name}`, data.css.selectors?.[name]]),
  );
}

export function lackingInAtRule(versions: Versions, name: string): string[] {
  return lackingOf(versions, [[`@${name}`, data.css["at-rules"]?.[name]]]);
}
