// The campaign, and how often bots win a scenario.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratch } from "../program.mjs";

export const SEED = 2024;

/** The chapters, each with its scenarios as `sambiki scenarios` lists them. */
export async function readChapters() {
  const { answer: scenarios } = await run("scenarios");
  const manifest = readFileSync("scenarios/campaign.toml", "utf8");
  const starts = [
    ...manifest.matchAll(/^title = \{ en = "(.+?)".*?^starts_at = (\d+)(\nending)?/gms),
  ];
  return starts.map(([, title, start, ending], at) => ({
    title,
    ending: ending !== undefined,
    scenarios: scenarios.slice(
      start - 1,
      at + 1 < starts.length ? starts[at + 1][2] - 1 : undefined,
    ),
  }));
}

/** The first journey's chapters, and the second's. */
export function journeys(chapters) {
  const second = chapters.findIndex(({ ending }) => ending) + 1;
  return [chapters.slice(0, second), chapters.slice(second)];
}

const measured = new Map();

/** A win rate and its 95% interval, in percent. */
export async function measure(
  scenario,
  games,
  { bots = "partner", bananas = 3, seed = SEED } = {},
) {
  // Bananas that the scenario does not let a team spend change no game.
  const pool = scenario.bananas ? Math.min(bananas, scenario.bananas.limit ?? 3) : 0;
  const flags = ["--bots", bots, "--games", games, "--bananas", pool, "--seed", seed];
  const key = JSON.stringify([scenario, flags]);
  if (!measured.has(key)) {
    const file = join(scratch, "scenario.json");
    writeFileSync(file, JSON.stringify(scenario));
    const { answer } = await run("simulate", file, ...flags);
    const [low, high] = answer.ci95.map((share) => 100 * share);
    measured.set(key, { rate: 100 * answer.win_rate, low, high });
  }
  return measured.get(key);
}

/** Three `partner`s, but for another bot in each place in turn. */
export const besidePartners = (bot) =>
  [0, 1, 2].map((seat) => Array(3).fill("partner").with(seat, bot).join());

/** A `beginner` with two `partner`s, for a third of the games in each place. */
export async function measureMixed(scenario, games) {
  const each = await inTurn([...besidePartners("beginner").entries()], ([place, bots]) =>
    measure(scenario, games / 3, { bots, seed: SEED + place }),
  );
  const rate = mean(each.map((result) => result.rate));
  const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / games);
  return { rate, low: rate - margin, high: rate + margin };
}

/** `work` for each item, one at a time: the program uses every core by itself. */
export async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
