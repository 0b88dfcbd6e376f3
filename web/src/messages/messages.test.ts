import { describe, expect, it } from "vitest";
import english from "./en";
import portuguese from "./pt-BR";

/** Every message of a language, by its full key such as "board:pose.1". */
function flatten(files: Record<string, object>): Map<string, unknown> {
  const leaves = (prefix: string, node: object): [string, unknown][] =>
    Object.entries(node).flatMap(([key, value]) =>
      typeof value === "object" ? leaves(`${prefix}${key}.`, value) : [[prefix + key, value]],
    );
  return new Map(
    Object.entries(files).flatMap(([path, messages]) =>
      leaves(`${path.replace(/^.*\/|\.json$/g, "")}:`, messages),
    ),
  );
}

const en = flatten(english);
const pt = flatten(portuguese);
const pluralForm = /_(zero|one|many|other)$/;
/** A language may do without these forms, and then falls back on the others. */
const optionalForm = /_(zero|many)$/;

const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.*"], {
  eager: true,
  query: "?raw",
  import: "default",
});

describe.each([
  ["English", en, pt],
  ["Portuguese", pt, en],
])("%s", (_, own, other) => {
  it("has every message of the other language", () => {
    expect([...other.keys()].filter((key) => !own.has(key) && !optionalForm.test(key))).toEqual([]);
  });

  it("has no empty message", () => {
    expect([...own].filter(([, text]) => typeof text !== "string" || !text.trim())).toEqual([]);
  });

  it("has both forms of each plural", () => {
    const forms = [...own.keys()]
      .filter((key) => pluralForm.test(key))
      .flatMap((key) => ["_one", "_other"].map((form) => key.replace(pluralForm, form)));
    expect(forms.filter((key) => !own.has(key))).toEqual([]);
  });
});

it("fills the same blanks in both languages", () => {
  // A count can be spelt out. A refusal's English can be the service's own message, whose
  // translation is then built from the details.
  const blanks = (text: unknown) =>
    [...new Set(String(text).match(/(?<={{)\w+/g))]
      .filter((name) => name !== "count" && name !== "message")
      .sort()
      .join();
  const unlike = [...en].filter(
    ([key, text]) => pt.has(key) && text !== "{{message}}" && blanks(text) !== blanks(pt.get(key)),
  );
  expect(unlike.map(([key]) => key)).toEqual([]);
});

it("has a message for every key that the code names", () => {
  const keys = [...en.keys()];
  const namespaces = [...new Set(keys.map((key) => key.split(":")[0]))].join("|");
  const named = new RegExp(
    `(?:\\bt\\(["\`]|["\`](?=(?:${namespaces}):))(\\w+:[\\w.-]*)(\\$?)`,
    "g",
  );
  const used = Object.values(sources).flatMap((source) => [...source.matchAll(named)]);
  // A key that is completed at run time must at least begin as some message does.
  const exists = (name: string, partial: boolean) =>
    keys.some(
      (key) => key.startsWith(name) && (partial || /^($|[._])/.test(key.slice(name.length))),
    );
  expect(used.length).toBeGreaterThan(100);
  expect(
    used.filter(([, name = "", more]) => !exists(name, more === "$")).map(([, name]) => name),
  ).toEqual([]);
});
