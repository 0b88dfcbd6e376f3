import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { SAMBIKI } from "../e2e/support/server.ts";
import { engineModule, fromRoot } from "./support";

const SEED = 2024;
const scenarios = readdirSync(fromRoot("bench/scenarios")).map((file) => `bench/scenarios/${file}`);
const folder = mkdtempSync(join(tmpdir(), "sambiki-wasm-"));
afterAll(() => rmSync(folder, { recursive: true }));

function nativeRecords(file: string, bot: string, games: number): string {
  const records = join(folder, "records.jsonl");
  const flags = ["--bots", bot, "--games", `${games}`, "--seed", `${SEED}`, "--records", records];
  execFileSync(SAMBIKI, ["simulate", file, ...flags, "--json"]);
  return readFileSync(records, "utf8");
}

describe.each([
  { bot: "random", games: 50, names: scenarios },
  { bot: "beginner", games: 20, names: scenarios },
  { bot: "partner", games: 3, names: scenarios },
  { bot: "team", games: 20, names: ["web/wasm/three-openings.toml"] },
])("$bot plays the native build's games", ({ bot, games, names }) => {
  test.each(names)("in %s", (name) => {
    const file = fromRoot(name);
    const lines = engineModule.probeSimulate(readFileSync(file, "utf8"), bot, SEED, games);
    expect(lines.trim().split("\n")).toHaveLength(games);
    expect(lines).toBe(nativeRecords(file, bot, games));
  });
});
