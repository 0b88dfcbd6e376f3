/** Drives a group at random, and checks after each step that it agrees with paper and pen. */

import type { Group, GroupKey, OwnCampaign, SeatKey } from "../../src/transport/wire.ts";
import { expect, type Server, test } from "../support/index.ts";
import { type Party, step } from "./client.ts";
import { type Deal, Paper, RUN_MODES, type Sheet } from "./group-paper.ts";

const STEPS = 250;

/** Whatever its rules, it is always won. */
const design = ({ title, rules }: Sheet) => ({
  format: 1,
  name: title,
  bananas: { uses: ["trump"] },
  goal: [{ who: "team", at_least: rules }],
});

class Family {
  readonly paper = new Paper();
  key: GroupKey = { id: "", secret: "" };
  table: { party: Party; deal: Deal } | undefined;
  serial = 0;
  readonly server: Server;
  seed: number;

  constructor(server: Server, seed: number) {
    this.server = server;
    this.seed = seed;
  }

  below(bound: number): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % bound;
  }

  pick = <T>(items: readonly T[]) => items[this.below(items.length)] as T;

  ask = <T = Group>(route: string, method?: string, body?: unknown) =>
    this.server.api<T>(`api/groups/${this.key.id}${route}`, body, this.key.secret, method);

  newSheet = (): Sheet => ({
    title: `Cenário ${++this.serial}`,
    rules: 1 + this.below(2),
    tallies: {},
  });

  async routeOf(sheet: Sheet): Promise<string> {
    const { scenarios } = await this.ask<OwnCampaign>("/campaign");
    return `/campaign/scenarios/${scenarios[this.paper.sheets.indexOf(sheet)]?.id}`;
  }

  /** The files' names tell nothing but their order. */
  async upload(): Promise<void> {
    const files = this.paper.sheets.map((sheet, at) => ({
      name: `${at + 1}-cenario.toml`,
      text: JSON.stringify(design(sheet)),
    }));
    await this.ask("/campaign", "PUT", { files });
  }

  /** Gives its new number. */
  shift(sheet: Sheet): number {
    const others = this.paper.sheets.filter((other) => other !== sheet);
    const at = this.below(others.length + 1);
    this.paper.sheets = [...others.slice(0, at), sheet, ...others.slice(at)];
    return at + 1;
  }
}

async function add(family: Family) {
  const sheet = family.newSheet();
  family.paper.sheets.push(sheet);
  await family.ask("/campaign/scenarios", "POST", design(sheet));
}

async function insertFile(family: Family) {
  family.shift(family.newSheet());
  await family.upload();
}

async function removeFile(family: Family) {
  const { sheets } = family.paper;
  if (sheets.length > 1) sheets.splice(family.below(sheets.length), 1);
  await family.upload();
}

async function move(family: Family) {
  const sheet = family.pick(family.paper.sheets);
  const route = await family.routeOf(sheet);
  await family.ask(route, "PATCH", { number: family.shift(sheet) });
}

async function edit(family: Family) {
  const sheet = family.pick(family.paper.sheets);
  const { title, rules } = family.newSheet();
  Object.assign(sheet, { rules }, family.below(2) > 0 && { title });
  await family.ask(await family.routeOf(sheet), "PUT", design(sheet));
}

async function score(family: Family) {
  const { paper } = family;
  const deal = paper.deal(family.pick(RUN_MODES));
  const [won, spent] = [family.below(4) > 0, family.below(paper.pool(deal) + 1)];
  const scenario = paper.sheets.indexOf(deal.sheet) + 1;
  const entry = { key: `${++family.serial}`, mode: deal.mode, scenario, won, bananas_spent: spent };
  await family.ask("/games", "POST", entry);
  paper.note(deal, won, spent, true);
}

async function undo(family: Family) {
  const { latest, can_undo } = await family.ask("");
  if (!latest) return;
  const undone = family.ask(`/games/${latest.key}`, "DELETE");
  if (!can_undo) return expect(undone).rejects.toThrow("cannot_undo");
  await undone;
  family.paper.undo();
}

async function startOver(family: Family) {
  const mode = family.pick(RUN_MODES);
  await family.ask("/start-over", "POST", { mode });
  family.paper.startOver(mode);
}

/** Deals a game, or finishes the one that was dealt some steps ago. */
async function play(family: Family) {
  const { server, paper, table, key } = family;
  if (table) {
    for (let turn = 0, over = false; !over; ++turn) {
      const token = table.party.tokens[turn % 3] as string;
      over = (await step(server, table.party, token)).phase === "over";
    }
    paper.note(table.deal, true, 0, false);
    family.table = undefined;
    return;
  }
  const deal = paper.deal(family.pick(RUN_MODES));
  const room = { seats: ["human", "human", "human"], group: key, mode: deal.mode };
  const path = `api/rooms/${(await server.api<{ code: string }>("api/rooms", room)).code}`;
  const tokens: string[] = [];
  for (const name of ["Ana", "Bia", "Caio"]) {
    tokens.push((await server.api<SeatKey>(`${path}/seats`, { name })).token);
  }
  family.table = { party: { path, tokens }, deal };
}

async function travel(family: Family) {
  const saved = await family.ask("/export");
  const { id, secret } = await family.server.api<GroupKey>("api/groups/import", saved);
  family.key = { id, secret };
  family.table = undefined;
}

const restart = (family: Family) => family.server.restart();

const EDITS = [add, insertFile, removeFile, removeFile, move, edit, edit];
const GAMES = [...Array(8).fill(score), undo, undo, undo, play, play, startOver];

for (const seed of [1, 2, 3]) {
  test(`a win belongs to the rules that were played, and nothing is skipped (seed ${seed})`, async ({
    server,
  }) => {
    const family = new Family(server, seed);
    const { id, secret } = await server.api<GroupKey>("api/groups", { name: "Lima" });
    family.key = { id, secret };
    await add(family);
    await family.ask("", "PATCH", { plays_own: true });
    for (let taken = 0; taken < STEPS; ++taken) {
      const act = family.pick([...EDITS, ...GAMES, travel, restart]);
      await act(family);
      expect(await family.ask(""), `step ${taken}: ${act.name}`).toMatchObject(
        family.paper.expected(),
      );
    }
  });
}
