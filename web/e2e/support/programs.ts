import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment's `variable`, or else the first of `names` on PATH. */
export function findProgram(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found)
    throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
