// Opening a group with 100 and with 10,000 stored games, through the real server on loopback.
//
//   node bench/open-group.mjs [build/sambiki]
//
// Each group has a data folder and a server of its own. Opening is what the page asks for: the
// group with its map, and the first page of its past games.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const binary = process.argv[2] ?? "build/sambiki";
const SIZES = [100, 10_000];
const STARTS = 7;
const OPENINGS_PER_START = 100;
const scratch = mkdtempSync(join(tmpdir(), "sambiki-bench-"));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs `work(call, millisecondsToStart)` against a server on `data`. */
async function withServer(data, work) {
  const began = performance.now();
  const server = spawn(binary, ["serve", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "close");
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const address = `${text}`.match(/http:\/\/[\w.]+:\d+/);
        if (address) resolve(address[0]);
      });
      ended.then(() => reject(new Error("the server did not start")), reject);
    });
    const started = performance.now() - began;
    const call = async (path, { secret, body } = {}) => {
      const response = await fetch(url + path, {
        headers: secret ? { Authorization: `Bearer ${secret}` } : {},
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    await call("/api/server");
    return await work(call, started);
  } finally {
    server.kill();
    await ended;
  }
}

/** Imports a group with `size` games, each with a real record. */
async function makeGroup(size) {
  const file = join(scratch, "records.jsonl");
  const flags = ["--bots", "random", "--games", `${size}`, "--seed", "1", "--records", file];
  execFileSync(binary, ["simulate", "bench/scenarios/fair-shares-trump.toml", ...flags]);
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
  const key = await withServer(data, (call) => call("/api/groups/import", { body: save }));
  return { size, data, key, starts: [], first: [], later: [] };
}

async function measure(group) {
  await withServer(group.data, async (call, started) => {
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

try {
  const groups = [];
  for (const size of SIZES) groups.push(await makeGroup(size));
  // In turn, so that a change in the machine's load falls on both alike.
  for (let start = 0; start < STARTS; start++) {
    for (const group of groups) await measure(group);
  }

  console.log("| Games | File, MB | First opening, ms | Later openings, ms | Server's start, ms |");
  console.log("|---|---|---|---|---|");
  for (const { size, data, first, later, starts } of groups) {
    const megabytes = statSync(join(data, "sambiki.db")).size / 1e6;
    const figures = [megabytes, median(first), median(later), median(starts)];
    console.log(`| ${size} | ${figures.map((figure) => figure.toFixed(2)).join(" | ")} |`);
  }
  const [few, many] = groups;
  const ratio = (kind) => (median(many[kind]) / median(few[kind])).toFixed(2);
  console.log(`\nMedians. With ${many.size} games the first opening takes ${ratio("first")} times`);
  console.log(`as long as with ${few.size}, and later ones ${ratio("later")} times.`);
} finally {
  rmSync(scratch, { recursive: true });
}
