/**
 * Counts the taps that a game asks of one player beside two bots.
 * A program that marks no turn as forced or safe, as 1.0.0, is counted as asking at every turn.
 */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMBIKI, test } from "../e2e/support/index.ts";
import type { GameEvent, GameRecord, Replay, Seat } from "../src/transport/index.ts";

const SCENARIOS = [1, 5, 25];
const GAMES = 300;

/** A word is one press. Anything else is chosen and confirmed, and a trump is marked between. */
function tapsFor(move: GameEvent): number {
  if ("say" in move) return 1;
  return "banana" in move && move.banana ? 3 : 2;
}

function tapsIn({ record, frames }: Replay, seat: Seat): number {
  let taps = 0;
  for (const [index, event] of record.events.entries()) {
    const table = frames[index]?.table;
    if (table?.to_move !== seat || table.forced) continue;
    if (table.safe) return taps + 1;
    taps += tapsFor(event);
  }
  return taps;
}

function seededGames(scenario: number, file: string): GameRecord[] {
  const flags = ["--games", `${GAMES}`, "--seed", "1", "--threads", "1", "--records", file];
  execFileSync(SAMBIKI, ["simulate", `${scenario}`, ...flags], { stdio: "ignore" });
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

for (const scenario of SCENARIOS) {
  test(`taps in Scenario ${scenario}`, async ({ server }) => {
    let taps = 0;
    for (const [game, record] of seededGames(
      scenario,
      join(server.data, "games.jsonl"),
    ).entries()) {
      const seat = (game % 3) as Seat;
      taps += tapsIn(await server.api(`/api/replays?seat=${seat}`, record), seat);
    }
    console.log(`Scenario ${scenario}: ${(taps / GAMES).toFixed(1)} taps a game`);
  });
}
