// Every lineup plays the same seed, and so meets the same deals and rolls.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { printHeadings, printRow, run } from "./program.mjs";

// Not the default seed, on which the bots were tuned.
const SEED = 2;
const GAMES = 2000;
const MIXED = "partner,beginner,beginner";
const FEWER_GAMES = 500;
const SOLVES = 3;

const TABLES = ["strength", "speed"];
const words = process.argv.slice(2);
const tables = TABLES.includes(words[0]) ? [words.shift()] : TABLES;
const all = readdirSync("bench/scenarios").map((file) => join("bench/scenarios", file));
const files = words.length > 0 ? words : all;
const nameOf = (file) => `\`${basename(file, ".toml")}\``;

const simulate = (file, bots, games) =>
  run("simulate", file, "--bots", bots, "--games", games, "--seed", SEED);

function share({ answer: { win_rate, ci95 } }) {
  return `${(100 * win_rate).toFixed(1)} ±${(50 * (ci95[1] - ci95[0])).toFixed(1)}`;
}

async function strength() {
  const bots = ["random", "beginner", "partner + 2 beginners", "partner", "team"];
  printHeadings("Scenario", ...bots, "Ceiling", "team prepares, s", "team, MB");
  for (const file of files) {
    const runs = [];
    for (const lineup of ["random", "beginner", MIXED, "partner", "team"]) {
      runs.push(await simulate(file, lineup, lineup === MIXED ? FEWER_GAMES : GAMES));
    }
    const { ceiling, exact } = (await run("solve", file)).answer;
    const bound = exact ? (100 * ceiling).toFixed(2) : `(${(100 * ceiling).toFixed(1)})`;
    const team = runs.at(-1);
    const costs = [team.answer.prepare_seconds.toFixed(0), team.megabytes.toFixed(0)];
    printRow(nameOf(file), ...runs.map(share), bound, ...costs);
  }
}

async function solveSeconds(file, threads) {
  let least = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < SOLVES; tried++) {
    least = Math.min(least, (await run("solve", file, "--threads", threads)).answer.seconds);
  }
  return least.toFixed(3);
}

async function speed() {
  const solves = ["solve, s", "on two threads"];
  const moves = ["First move, ms", "99% of later ones, ms"];
  printHeadings("Scenario", ...solves, ...moves, `${FEWER_GAMES} games, s`, "MB");
  const timer = join(dirname(process.env.SAMBIKI_BIN ?? "build/sambiki"), "move_times");
  for (const file of files) {
    const { first_ms, p99_ms } = JSON.parse(execFileSync(timer, [file]));
    const { answer, megabytes } = await simulate(file, "partner", FEWER_GAMES);
    printRow(
      nameOf(file),
      await solveSeconds(file, 1),
      await solveSeconds(file, 2),
      first_ms.toFixed(0),
      p99_ms.toFixed(0),
      (answer.prepare_seconds + answer.play_seconds).toFixed(1),
      megabytes.toFixed(0),
    );
  }
}

for (const table of tables) {
  await { strength, speed }[table]();
  console.log();
}
