// Groups at their limits, for the benchmarks.

import { readFileSync } from "node:fs";

export const IMPORT_BYTES = 32 * 1024 * 1024;
const FIXTURE = new URL("../../src/campaign/fixtures/export-format-1.json", import.meta.url);

/** A sound exported group with as many recorded games as an import may hold. */
export function largestSave() {
  const save = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const game = (serial) => ({ ...save.games.at(-1), serial, key: `game-${serial}` });
  const length = Math.floor((IMPORT_BYTES - 10_000) / (JSON.stringify(game(99_999)).length + 1));
  const games = Array.from({ length }, (_, at) => game(at + 1));
  return JSON.stringify({ ...save, group: { ...save.group, games: length }, games });
}

/** 200 scenario files that nearly fill a campaign's 512 KiB. */
export function largestCampaign() {
  const goals = '[[goal]]\nwho = "team"\ncount = "tricks"\nat_least = 6\n'.repeat(10);
  return Array.from({ length: 200 }, (_, at) => ({
    name: `${at + 1}-game.toml`,
    text: `format = 1\nname = "Game ${at + 1}"\nstory = "${"Once upon. ".repeat(180)}"\n${goals}`,
  }));
}
