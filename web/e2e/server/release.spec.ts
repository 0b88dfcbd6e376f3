/** What the first release saved must open whole: every answer that it gave, we give. */

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Group, GroupKey } from "../../src/transport/wire.ts";
import { expect, type Server, test } from "../support/index.ts";
import { released } from "../support/release.ts";
import { step } from "./client.ts";

const given = JSON.parse(released("answers.json"));

async function expectSameAnswers(server: Server, { id, secret }: GroupKey): Promise<void> {
  for (const { route, answer } of given.answers) {
    const expected = JSON.parse(JSON.stringify(answer).replaceAll(given.id, id));
    expect(await server.api(`api/groups/${id}${route}`, undefined, secret)).toMatchObject(expected);
  }
}

test("its database opens, and the game that it left halfway is finished and counted", async ({
  server,
}) => {
  await server.stop();
  rmSync(server.data, { recursive: true });
  mkdirSync(server.data);
  const load =
    "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.stdin.buffer.read().decode())";
  // Rooms are forgotten after a month.
  const input = `${released("database.sql")} UPDATE rooms SET saved_at = ${Date.now()};`;
  execFileSync("python3", ["-c", load, join(server.data, "sambiki.db")], { input });
  await server.start();

  await expectSameAnswers(server, given);
  expect(await server.api(`api/games/${given.game.id}`)).toMatchObject(given.game);
  expect(await server.api(given.room, undefined, given.tokens[0])).toMatchObject(given.state);

  const party = { path: given.room, tokens: given.tokens };
  for (let turn = 0, over = false; !over; ++turn) {
    over = (await step(server, party, party.tokens[turn % 3])).phase === "over";
  }
  const group = await server.api<Group>(`api/groups/${given.id}`, undefined, given.secret);
  const { number, points, bananas } = given.state.group;
  expect(group.modes.points).toMatchObject({ number: number + 1, points: points + 1 + bananas });
});

test("its export imports, and can be undone, reordered and exported again", async ({ server }) => {
  const old = await server.api<GroupKey>("api/groups/import", JSON.parse(released("export.json")));
  await expectSameAnswers(server, old);
  const ask = <T = Group>(route: string, method?: string, body?: unknown) =>
    server.api<T>(`api/groups/${old.id}${route}`, body, old.secret, method);

  const { scenarios } = await ask<{ scenarios: { id: string }[] }>("/campaign");
  for (const number of [5, 1]) {
    await ask(`/campaign/scenarios/${scenarios[0]?.id}`, "PATCH", { number });
    const { campaign, modes } = await ask("");
    expect(campaign.scenarios[number - 1]?.passed).toEqual(["sequence", "marathon", "points"]);
    expect(modes.points?.scenario?.en).toBe("Fácil");
  }
  const again = await server.api<GroupKey>("api/groups/import", await ask("/export"));
  const before = await ask("");
  const { campaign } = await server.api<Group>(`api/groups/${again.id}`, undefined, again.secret);
  expect(campaign).toEqual(before.campaign);

  const undone = await ask(`/games/${before.latest?.key}`, "DELETE");
  expect(undone.modes.points).toMatchObject({ number: 2, points: 4, bananas: 2 });
});
