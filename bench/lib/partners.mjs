// Both programs play the same seeds, and so meet the same deals and rolls. The margins ignore that,
// and so are wider than they need be.

import { execFileSync } from "node:child_process";
import { printHeadings, printRow, run } from "./program.mjs";

// The bots were tuned on seed 1.
const SEED = 101;
const SCENARIOS = 25;
const PLACES = [0, 1, 2];
// The careless player's games are the dearest, so it plays fewer, and in one place of each scenario.
const CARELESS_SHARE = 1 / 4;

const [earlier, games = 1200] = process.argv.slice(2);
if (!earlier) {
  console.error("Usage: bench/partners EARLIER_PROGRAM [GAMES]");
  process.exit(2);
}

const now = async (...args) => (await run(...args)).answer;
const before = (...args) => JSON.parse(execFileSync(earlier, [...args.map(String), "--json"]));
// A busy machine must not end the run.
const withGuests = (...args) => now(...args, "--patience", 3600);
const outside = (bot) => `exec:${earlier} bot --bot ${bot} --seed 1`;
const CARELESS = `exec:${process.execPath} bench/lib/careless.mjs ${earlier}`;

/** A share of games won, in percent, and its variance. */
function shareOf(wins, played) {
  const rate = (100 * wins) / played;
  return { rate, variance: (rate * (100 - rate)) / played };
}

/** `guest` takes each of `places` in turn, with a seed for each, beside two of `partner`. */
async function table(program, scenario, guest, partner, count, places = PLACES) {
  const each = Math.ceil(count / places.length);
  let wins = 0;
  for (const place of places) {
    const bots = PLACES.map((seat) => (seat === place ? guest : partner)).join(",");
    const options = ["--bots", bots, "--games", each, "--seed", SEED + place];
    wins += (await program("simulate", scenario, ...options)).wins;
  }
  return shareOf(wins, each * places.length);
}

async function three(program, scenario) {
  const options = ["--bots", "partner", "--games", games, "--seed", SEED];
  return shareOf((await program("simulate", scenario, ...options)).wins, games);
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const mean = (shares) => ({
  rate: total(shares.map(({ rate }) => rate)) / shares.length,
  variance: total(shares.map(({ variance }) => variance)) / shares.length ** 2,
});
const less = (a, b) => ({ rate: a.rate - b.rate, variance: a.variance + b.variance });
const text = (share) =>
  share ? `${share.rate.toFixed(1)} ±${(1.96 * Math.sqrt(share.variance)).toFixed(1)}` : "";

async function measure(scenario) {
  const { ceiling, exact } = await now("solve", scenario);
  const few = [games * CARELESS_SHARE, [scenario % PLACES.length]];
  const shares = {
    beginnerBefore: await table(before, scenario, "beginner", "partner", games),
    beginner: await table(withGuests, scenario, outside("beginner"), "partner", games),
    carelessBefore: await table(withGuests, scenario, CARELESS, outside("partner"), ...few),
    careless: await table(withGuests, scenario, CARELESS, "partner", ...few),
  };
  if (!exact) return shares;
  const best = { rate: 100 * ceiling, variance: 0 };
  const gapBefore = less(best, await three(before, scenario));
  return { ...shares, gapBefore, gap: less(best, await three(now, scenario)) };
}

const COLUMNS = {
  beginnerBefore: "Beside `beginner`: before",
  beginner: "Now",
  carelessBefore: "Beside a careless player: before",
  careless: "Now",
  gapBefore: "Three, short of the ceiling: before",
  gap: "Now",
};
const keys = Object.keys(COLUMNS);
printHeadings("Scenario", ...Object.values(COLUMNS));
const rows = [];
for (let scenario = 1; scenario <= SCENARIOS; scenario++) {
  rows.push(await measure(scenario));
  printRow(scenario, ...keys.map((key) => text(rows.at(-1)[key])));
}
printRow("Mean", ...keys.map((key) => text(mean(rows.flatMap((row) => row[key] ?? [])))));

const gains = rows.map((row) => less(row.beginner, row.beginnerBefore));
const least = gains.reduce((a, b) => (b.rate < a.rate ? b : a));
console.log(
  `\nThe least gain beside \`beginner\`: ${text(least)}, in ${gains.indexOf(least) + 1}.`,
);
