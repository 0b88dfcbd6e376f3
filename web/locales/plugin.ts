import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const LOCALES = fileURLToPath(new URL("../../locales", import.meta.url));
const MODULE = "virtual:locales";

/** The tag of each language, which is the name of its folder. */
export const TAGS = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const filesIn = (folder: string) =>
  readdirSync(join(LOCALES, folder))
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(LOCALES, folder, name));

/** The messages of "en" (the page's) or "en/program" (the C++ code's), by the name of their file. */
export function readMessages(folder: string) {
  return Object.fromEntries(
    filesIn(folder).map((file) => [
      basename(file, ".json"),
      JSON.parse(readFileSync(file, "utf8")),
    ]),
  );
}

/** Makes the module of src/locales.d.ts, with a chunk for each language. */
export function locales(): Plugin {
  return {
    name: "locales",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return undefined;
      const [, wanted] = id.split("/");
      if (wanted) {
        for (const file of filesIn(wanted)) this.addWatchFile(file);
        return `export default ${JSON.stringify(readMessages(wanted))};`;
      }
      const loaders = TAGS.map((tag) => `"${tag}": () => import("${MODULE}/${tag}")`);
      const you = TAGS.map((tag) => readMessages(tag).board.you);
      return `export const catalogues = {${loaders}}; export const you = ${JSON.stringify(you)};`;
    },
  };
}
