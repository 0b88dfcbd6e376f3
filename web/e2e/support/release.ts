import { readFileSync } from "node:fs";

/** A file that release 1.0.0 wrote. All are of one group, which has played in every way. */
export const released = (name: string): string =>
  readFileSync(new URL(`../../../src/store/fixtures/release-1/${name}`, import.meta.url), "utf8");
