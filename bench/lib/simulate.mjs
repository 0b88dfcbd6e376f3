import { basename } from "node:path";
import { median, printHeadings, printRow, run } from "./program.mjs";

const USUAL = ["fair-shares", "fair-shares-trump", "three-wise-monkeys"];
const GAMES = 2_000_000;
const RUNS = 3;

const named = process.argv.slice(2);
const scenarios = named.length > 0 ? named : USUAL.map((name) => `bench/scenarios/${name}.toml`);
const whole = (number) => Math.round(number).toLocaleString("en");

async function simulate(scenario, games, threads) {
  const flags = ["--bots", "random", "--games", games, "--threads", threads];
  const { answer, megabytes } = await run("simulate", scenario, ...flags);
  return { rate: games / answer.play_seconds, wins: answer.wins, megabytes };
}

printHeadings("Scenario", "One thread, games/s", "Two threads, games/s", "Ratio");
for (const scenario of scenarios) {
  const runs = [];
  while (runs.length < RUNS) {
    const [one, two] = [await simulate(scenario, GAMES, 1), await simulate(scenario, GAMES, 2)];
    if (one.wins !== two.wins) throw new Error("the number of threads changed the games");
    runs.push([one.rate, two.rate]);
  }
  const [one, two] = [0, 1].map((column) => median(runs.map((rates) => rates[column])));
  printRow(basename(scenario, ".toml"), whole(one), whole(two), (two / one).toFixed(2));
}

console.log(`\nMedians of ${RUNS} runs of ${whole(GAMES)} games.`);
for (const games of [GAMES, 10 * GAMES]) {
  const { megabytes } = await simulate(scenarios[0], games, 2);
  console.log(`Peak memory for ${whole(games)} games on two threads: ${megabytes.toFixed(1)} MB.`);
}
