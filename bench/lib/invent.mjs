// Invents missions from 10% to 90%, and plays each on a seed that the inventor never saw.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, milliseconds, printHeadings, printRow, run, scratch } from "./program.mjs";

const [missions = 100, games = 1000, firstSeed = 5001] = process.argv.slice(2).map(Number);
const file = join(scratch, "mission.json");

async function percentWon(bots, seed) {
  const { answer } = await run("simulate", file, "--bots", bots, "--games", games, "--seed", seed);
  return 100 * answer.win_rate;
}

const results = [];
for (let at = 0; at < missions; at++) {
  const [asked, seed] = [10 + 10 * (at % 9), firstSeed + at];
  let scenario;
  const took = await milliseconds(async () => {
    scenario = (await run("invent", "--win-rate", asked, "--seed", seed, "--threads", 1)).answer;
  });
  writeFileSync(file, JSON.stringify(scenario));
  const won = await percentWon("partner", seed);
  const lead = won - (await percentWon("beginner", seed));
  results.push({ miss: Math.abs(won - asked), lead, took });
  console.error(`${asked}%: ${won.toFixed(1)} in ${took.toFixed(0)} ms, ${scenario.name.en}`);
}

const near = results.filter(({ miss }) => miss <= 7).length;
const spread = (key, worst, digits) => {
  const values = results.map((result) => result[key]);
  return [median(values), worst(...values)].map((value) => value.toFixed(digits));
};
console.log(`${near} of ${missions} are within 7 points, each checked by ${games} games.\n`);
printHeadings("Measure", "Median", "Worst");
printRow("Points from the rate asked for", ...spread("miss", Math.max, 1));
printRow("Points by which `partner` beats `beginner`", ...spread("lead", Math.min, 1));
printRow("Milliseconds to invent, on one thread", ...spread("took", Math.max, 0));
if (near < 0.9 * missions) process.exitCode = 1;
