// Each group has a data folder and a server of its own. Opening is what the page asks for: the
// group with its map, and the first page of its past games.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  median,
  milliseconds,
  printHeadings,
  printRow,
  run,
  scratch,
  withServer,
} from "./program.mjs";

const SIZES = [100, 10_000];
const STARTS = 7;
const OPENINGS_PER_START = 100;

/** Imports a group with `size` games, each with a real record. */
async function makeGroup(size) {
  const file = join(scratch, "records.jsonl");
  const flags = ["--bots", "random", "--games", size, "--records", file];
  await run("simulate", "bench/scenarios/fair-shares-trump.toml", ...flags);
  const save = JSON.parse(readFileSync("src/campaign/fixtures/export-format-1.json", "utf8"));
  const records = readFileSync(file, "utf8").trim().split("\n");
  save.games = records.map((record, index) => ({
    ...save.games.at(-1),
    serial: index + 1,
    key: `game-${index}`,
    record: JSON.parse(record),
  }));
  save.group = { ...save.group, games: size, plays_own: false };
  const data = join(scratch, `${size}`);
  const key = await withServer(data, ({ call }) => call("/api/groups/import", { body: save }));
  return { size, data, key, starts: [], first: [], later: [] };
}

async function measure(group) {
  await withServer(group.data, async ({ call, started }) => {
    const path = `/api/groups/${group.key.id}`;
    const open = async () => {
      const { games } = await call(path, group.key);
      if (games !== group.size) throw new Error(`the group has ${games} games`);
      await call(`${path}/games`, group.key);
    };
    group.starts.push(started);
    group.first.push(await milliseconds(open));
    for (let n = 0; n < OPENINGS_PER_START; n++) group.later.push(await milliseconds(open));
  });
}

const groups = [];
for (const size of SIZES) groups.push(await makeGroup(size));
// In turn, so that a change in the machine's load falls on both alike.
for (let start = 0; start < STARTS; start++) {
  for (const group of groups) await measure(group);
}

printHeadings("Games", "File, MB", "First opening, ms", "Later openings, ms", "Server's start, ms");
for (const { size, data, first, later, starts } of groups) {
  const megabytes = statSync(join(data, "sambiki.db")).size / 1e6;
  const figures = [megabytes, median(first), median(later), median(starts)];
  printRow(size, ...figures.map((figure) => figure.toFixed(2)));
}
const [few, many] = groups;
const ratio = (kind) => (median(many[kind]) / median(few[kind])).toFixed(2);
console.log(`\nMedians. With ${many.size} games the first opening takes ${ratio("first")} times`);
console.log(`as long as with ${few.size}, and later ones ${ratio("later")} times.`);
