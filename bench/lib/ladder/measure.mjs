// The campaign, and how often bots win a scenario.

import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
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
const waiting = [];
let idleCores = availableParallelism();

/** A run is mostly one bot's preparation, so each gets one core, and several go at once. */
async function simulate(scenario, flags) {
  const file = join(scratch, `${measured.size}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  if (--idleCores < 0) await new Promise((start) => waiting.push(start));
  const { answer } = await run("simulate", file, ...flags, "--threads", 1);
  idleCores++;
  waiting.shift()?.();
  const [low, high] = answer.ci95.map((share) => 100 * share);
  return { rate: 100 * answer.win_rate, low, high };
}

/** A win rate and its 95% interval, in percent. */
export function measure(scenario, games, { bots = "partner", bananas = 3, seed = SEED } = {}) {
  // Bananas that the scenario does not let a team spend change no game.
  const pool = scenario.bananas ? Math.min(bananas, scenario.bananas.limit ?? 3) : 0;
  const flags = ["--bots", bots, "--games", games, "--bananas", pool, "--seed", seed];
  const key = JSON.stringify([scenario, flags]);
  if (!measured.has(key)) measured.set(key, simulate(scenario, flags));
  return measured.get(key);
}

/** Three `partner`s, but for another bot in each place in turn. */
export const besidePartners = (bot) =>
  [0, 1, 2].map((seat) => Array(3).fill("partner").with(seat, bot).join());

/** A `beginner` with two `partner`s, for a third of the games in each place. */
export async function measureMixed(scenario, games) {
  const each = await forAll(besidePartners("beginner"), (bots, place) =>
    measure(scenario, games / 3, { bots, seed: SEED + place }),
  );
  const rate = mean(each.map((result) => result.rate));
  const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / games);
  return { rate, low: rate - margin, high: rate + margin };
}

export const forAll = (items, work) => Promise.all(items.map(work));

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
