import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { readMessages, TAGS } from "./plugin.ts";

/** Every message of a folder, by its full key such as "board:pose.1". */
function messagesOf(folder: string): [key: string, text: string][] {
  const leaves = (prefix: string, node: object): [string, string][] =>
    Object.entries(node).flatMap(([key, value]) =>
      value.constructor === Object
        ? leaves(`${prefix}${key}.`, value)
        : [[prefix + key, String(value)]],
    );
  return Object.entries<object>(readMessages(folder)).flatMap(([file, messages]) =>
    leaves(`${file}:`, messages),
  );
}

const PLURAL = /_(zero|one|two|few|many|other)$/;
/** A key as the code names it: each language has its own plural forms and contexts. */
const stem = (key: string) => key.replace(PLURAL, "").replace(/#.*/, "");
const stemsOf = (folder: string) => [...new Set(messagesOf(folder).map(([key]) => stem(key)))];

/** A count can be spelt out, and `{{x_one}}` is `{{x}}` in the singular. */
const blanksOf = (text: string) =>
  [...new Set(Array.from(text.matchAll(/{{(\w+)/g), ([, name = ""]) => stem(name)))]
    .filter((name) => name !== "count")
    .sort()
    .join();

function sourcesIn(folders: string[], kind: RegExp): string {
  return folders
    .map((folder) => fileURLToPath(new URL(`../../${folder}/`, import.meta.url)))
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => root + file))
    .filter((file) => kind.test(file) && !/[._]test\.\w+$/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}

const found = (source: string, pattern: RegExp) =>
  Array.from(source.matchAll(pattern), ([, key = ""]) => key);

describe.each(TAGS.flatMap((tag) => [tag, `${tag}/program`]))("locales/%s", (folder) => {
  const own = messagesOf(folder);
  const source = folder.replace(/^[^/]+/, "en");

  it("has the messages that English has, and no others", () => {
    expect(stemsOf(folder).sort()).toEqual(stemsOf(source).sort());
  });

  it("has no empty message", () => {
    expect(own.filter(([, text]) => !text.trim())).toEqual([]);
  });

  it("has a form for one and a form for the rest in each plural", () => {
    const keys = own.map(([key]) => key);
    const forms = keys
      .filter((key) => PLURAL.test(key))
      .flatMap((key) => ["_one", "_other"].map((form) => key.replace(PLURAL, form)));
    expect(forms.filter((key) => !keys.includes(key))).toEqual([]);
  });

  it("fills the blanks that English fills", () => {
    const english = messagesOf(source).map(([key, text]) => `${stem(key)} ${blanksOf(text)}`);
    const unlike = own.filter(([key, text]) => {
      // A context can stand for a value, as "part.named#the record" does.
      const spelt = key.includes("#") && blanksOf(text) === "";
      return !spelt && !english.includes(`${stem(key)} ${blanksOf(text)}`);
    });
    expect(unlike).toEqual([]);
  });
});

const programKeys = stemsOf("en/program");
const codes = [...new Set(found(programKeys.join(" "), /\berrors:(\w+)/g))];

describe("the C++ code", () => {
  const source = sourcesIn(["src", "apps"], /\.[ch]pp$/).replace(/^\s*\/\/.*/gm, "");
  const strings = new Set(found(source, /"([\w:.-]+)"/g));
  const families = found(source, /\bsubkey\(\s*"([\w:.]+)"/g);
  const inFamily = (key: string, family: string) => key.startsWith(`${family}.`);

  it("names only messages that exist", () => {
    const refusals = found(source, /\b(?:fail|error_of|refuse_type)\(\s*"([^"]+)"/g);
    const named = [
      ...found(source, /(?<!subkey\(\s*)"([a-z]+:[a-z][\w.-]*)"/g),
      ...refusals.map((key) => `errors:${key}`),
    ];
    expect(named.length).toBeGreaterThan(400);
    expect(named.filter((key) => !programKeys.includes(key))).toEqual([]);
    expect(families.filter((name) => !programKeys.some((key) => inFamily(key, name)))).toEqual([]);
  });

  it("uses every message", () => {
    const used = (key: string) =>
      strings.has(key.replace(/^errors:/, "")) || families.some((name) => inFamily(key, name));
    expect(programKeys.filter((key) => !used(key))).toEqual(["grammar:plurals"]);
  });

  it("gives each code of a refusal one status", () => {
    const table = sourcesIn(["src/service/http"], /refusals\.cpp$/);
    expect(found(table, /{"(\w+)", \d{3}}/g).sort()).toEqual(codes.sort());
  });
});

describe("the page's code", () => {
  const keys = stemsOf("en");
  const source = sourcesIn(["web/src"], /\.tsx?$/);
  const files = Object.keys(readMessages("en")).join("|");
  const named = found(
    source,
    new RegExp(`(?:\\bt\\(["\`]|["\`](?=(?:${files}):))(\\w+:[\\w.-]*\\$?)`, "g"),
  );
  // A key that is completed at run time stands for all that begin as it does.
  const covers = (name: string, key: string) =>
    name.endsWith("$") ? key.startsWith(name.slice(0, -1)) : `${key}.`.startsWith(`${name}.`);

  it("names only messages that exist", () => {
    expect(named.length).toBeGreaterThan(100);
    expect(named.filter((name) => !keys.some((key) => covers(name, key)))).toEqual([]);
  });

  it("uses every message", () => {
    const ownCodes = found(source, /["`](\w+_\$|\w+(?="))/g);
    const used = (key: string) => {
      const code = /:errors\.(\w+)$/.exec(key)?.[1];
      if (code && (codes.includes(code) || ownCodes.some((name) => covers(name, code))))
        return true;
      return key.startsWith("common:boot.") || named.some((name) => covers(name, key));
    };
    expect(keys.filter((key) => !used(key))).toEqual([]);
  });
});
